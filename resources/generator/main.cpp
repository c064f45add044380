#include <iostream>

#include "generator.hpp"

int main(int argc, char** argv) {
    if (argc != 2) {
        std::cerr << "Usage: make-resources RESOURCES_FOLDER\n";
        return 2;
    }
    try {
        const std::filesystem::path resources = argv[1];
        gomoku::generator::make_pictures(resources / "backgrounds");
        gomoku::generator::make_sounds(resources / "sounds");
    } catch (const std::exception& error) {
        std::cerr << "make-resources: " << error.what() << '\n';
        return 1;
    }
    return 0;
}
