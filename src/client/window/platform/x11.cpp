#include "x11.hpp"

#include <algorithm>
#include <clocale>
#include <cstdlib>
#include <stdexcept>
#include <string_view>

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/keysym.h>
#include <langinfo.h>

namespace gomoku::client::window {
namespace {

using OwnedDisplay = std::unique_ptr<Display, int (*)(Display*)>;

OwnedDisplay open_display() {
    return {XOpenDisplay(nullptr), XCloseDisplay};
}

float number_in(const char* text) {
    return text ? std::strtof(text, nullptr) : 0;
}

Key::Code code_of(KeySym symbol) {
    using Code = Key::Code;
    // clang-format off
    switch (symbol) {
        case XK_Return:    case XK_KP_Enter:     return Code::enter;
        case XK_Tab:       case XK_ISO_Left_Tab: return Code::tab;
        case XK_Delete:    case XK_KP_Delete:    return Code::erase;
        case XK_Left:      case XK_KP_Left:      return Code::left;
        case XK_Right:     case XK_KP_Right:     return Code::right;
        case XK_Up:        case XK_KP_Up:        return Code::up;
        case XK_Down:      case XK_KP_Down:      return Code::down;
        case XK_Home:      case XK_KP_Home:      return Code::home;
        case XK_End:       case XK_KP_End:       return Code::end;
        case XK_Page_Up:   case XK_KP_Page_Up:   return Code::page_up;
        case XK_Page_Down: case XK_KP_Page_Down: return Code::page_down;
        case XK_Linefeed:                        return Code::enter;
        case XK_F1:                              return Code::help;
        case XK_Escape:                          return Code::escape;
        case XK_BackSpace:                       return Code::backspace;
        default:                                 return Code::text;
    }
    // clang-format on
}

/// Xlib decodes text by the C library's locale, which must be one that has every character.
void use_unicode_locale() {
    std::setlocale(LC_CTYPE, "");
    if (std::string_view(nl_langinfo(CODESET)) != "UTF-8" || !XSupportsLocale()) {
        std::setlocale(LC_CTYPE, "C.UTF-8");
    }
}

}  // namespace

bool can_open_display() {
    // Kept open: a bare X server resets when its last client leaves, and refuses others meanwhile.
    static const OwnedDisplay kept = open_display();
    return kept != nullptr;
}

float desktop_scale() {
    const OwnedDisplay display = open_display();
    const float by_dpi = display ? number_in(XGetDefault(display.get(), "Xft", "dpi")) / 96 : 0;
    return std::min(4.F, std::max({1.F, by_dpi, number_in(std::getenv("GDK_SCALE"))}));
}

struct X11Input::State {
    OwnedDisplay display = open_display();
    ::Window window = 0;
    XIM method = nullptr;
    XIC context = nullptr;
    std::optional<sf::Vector2i> caret;

    /// The user's input method if one is running, and otherwise Xlib's own, for dead keys.
    void open_method() {
        for (const char* modifiers : {"", "@im=none"}) {
            XSetLocaleModifiers(modifiers);
            method = XOpenIM(display.get(), nullptr, nullptr, nullptr);
            if (method) break;
        }
        if (!method) return;
        XIMCallback on_destroy{reinterpret_cast<XPointer>(this), [](XIM, XPointer self, XPointer) {
                                   reinterpret_cast<State*>(self)->method = nullptr;
                                   reinterpret_cast<State*>(self)->context = nullptr;
                               }};
        XSetIMValues(method, XNDestroyCallback, &on_destroy, nullptr);
        context = XCreateIC(method, XNInputStyle, XIMPreeditNothing | XIMStatusNothing,
                            XNClientWindow, window, XNFocusWindow, window, nullptr);
    }

    void focus_method(bool focused) const {
        if (context) (focused ? XSetICFocus : XUnsetICFocus)(context);
    }

    std::optional<Key> read_key(XKeyEvent& event) const {
        // An input method commits a whole phrase at once.
        std::string text(1024, '\0');
        const int room = static_cast<int>(text.size());
        KeySym symbol = NoSymbol;
        int outcome = 0;
        const int length =
            context ? Xutf8LookupString(context, &event, text.data(), room, &symbol, &outcome)
                    : XLookupString(&event, text.data(), room, &symbol, nullptr);
        text.resize(length <= room ? length : 0);

        Key key{
            code_of(symbol), {}, (event.state & ShiftMask) != 0, (event.state & ControlMask) != 0};
        if (key.code != Key::Code::text) return key;
        if (symbol == XK_Insert && key.shift) return Key{Key::Code::text, "v", false, true};
        if (key.control) {
            const KeySym letter = XLookupKeysym(&event, 0);
            text =
                letter >= XK_a && letter <= XK_z ? std::string(1, static_cast<char>(letter)) : "";
        }
        key.text = std::move(text);
        return key.text.empty() ? std::nullopt : std::optional(key);
    }
};

X11Input::X11Input(const std::function<sf::WindowHandle()>& create_window)
    : state_(std::make_unique<State>()) {
    if (!state_->display) throw std::runtime_error("the display has gone");
    // Another program's window may be destroyed while we use it, and Xlib's default error handler
    // would exit.
    XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
    use_unicode_locale();
    const char* variable = std::getenv("XMODIFIERS");
    const std::string modifiers = variable ? variable : "";
    setenv("XMODIFIERS", "@im=none", 1);
    state_->window = create_window();
    setenv("XMODIFIERS", modifiers.c_str(), 1);

    state_->open_method();
    XSelectInput(state_->display.get(), state_->window,
                 KeyPressMask | KeyReleaseMask | FocusChangeMask | ExposureMask |
                     PointerMotionMask | EnterWindowMask | LeaveWindowMask | StructureNotifyMask);
    XSync(state_->display.get(), False);
}

X11Input::~X11Input() {
    if (state_->context) XDestroyIC(state_->context);
    if (state_->method) XCloseIM(state_->method);
}

int X11Input::descriptor() const {
    return XConnectionNumber(state_->display.get());
}

X11Input::Batch X11Input::take() {
    Batch batch;
    while (XPending(state_->display.get()) > 0) {
        XEvent event;
        XNextEvent(state_->display.get(), &event);
        batch.had_events = true;
        // Away from a text field, letters are coordinates and not the start of a Chinese word.
        const bool is_key = event.type == KeyPress || event.type == KeyRelease;
        if (event.type == KeyPress) batch.keys.emplace_back();
        if ((!is_key || state_->caret) && XFilterEvent(&event, None)) continue;
        switch (event.type) {
            case KeyPress: batch.keys.back() = state_->read_key(event.xkey); break;
            case Expose: batch.exposed = true; break;
            case FocusIn: state_->focus_method(state_->caret.has_value()); break;
            case FocusOut: state_->focus_method(false); break;
            case MappingNotify: XRefreshKeyboardMapping(&event.xmapping); break;
            default: break;
        }
    }
    return batch;
}

void X11Input::set_caret(std::optional<sf::Vector2i> caret) {
    if (caret == state_->caret) return;
    if (caret.has_value() != state_->caret.has_value()) state_->focus_method(caret.has_value());
    state_->caret = caret;
    if (!caret || !state_->context) return;
    XPoint spot{static_cast<short>(caret->x), static_cast<short>(caret->y)};
    XVaNestedList attributes = XVaCreateNestedList(0, XNSpotLocation, &spot, nullptr);
    XSetICValues(state_->context, XNPreeditAttributes, attributes, nullptr);
    XFree(attributes);
}

}  // namespace gomoku::client::window
