# What `cmake --install` installs, in three components, and the .deb that CPack makes of each.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
find_program(HELP2MAN help2man REQUIRED)

# gomoku_manual(<component> <section> <summary> <program> [<command>]) makes a page of its --help.
function(gomoku_manual component section summary program)
  string(JOIN - name ${program} ${ARGN})
  set(page ${CMAKE_CURRENT_BINARY_DIR}/${name}.${section})
  string(JOIN " " command ./${program} ${ARGN})
  add_custom_command(OUTPUT ${page}
    # The client's help is in the language that its user has chosen.
    COMMAND ${CMAKE_COMMAND} -E env XDG_CONFIG_HOME=${CMAKE_CURRENT_BINARY_DIR}
            ${HELP2MAN} --no-info --section=${section} --name=${summary} --source=Gomoku
            "--version-string=${PROJECT_VERSION}" --include=${CMAKE_CURRENT_SOURCE_DIR}/manual.h2m
            --output=${page} ${command}
    # It names the page after the program alone, and would run the examples together.
    COMMAND sed -i -e "s/^\\.TH [^ ]*/.TH ${name}/" -e "0,/^${program}.* \\\\- /s//${name} \\\\- /"
            -e "/^\\.SH EXAMPLES/a .nf" ${page}
    DEPENDS ${program} manual.h2m WORKING_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} VERBATIM)
  add_custom_target(manual-${name} ALL DEPENDS ${page})
  install(FILES ${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man${section} COMPONENT ${component})
endfunction()

function(gomoku_docs component)
  set(folder ${CMAKE_INSTALL_DATAROOTDIR}/doc/gomoku-${component})
  install(FILES ../README.md ../README.zh-CN.md DESTINATION ${folder} COMPONENT ${component})
  install(DIRECTORY ../docs DESTINATION ${folder} COMPONENT ${component})
  install(FILES ${ARGN} DESTINATION ${folder}/examples COMPONENT ${component})
endfunction()

install(TARGETS relay gomoku pbrain-gomoku COMPONENT server)
install(FILES gomoku-relay.service gomoku-backup.service gomoku-backup.timer
        DESTINATION lib/systemd/system COMPONENT server)
gomoku_docs(server haproxy.cfg relay.conf)
gomoku_manual(server 6 "server for games of five-in-a-row" relay)
gomoku_manual(server 6 "five-in-a-row engine for Gomocup boards and runners" pbrain-gomoku)
gomoku_manual(server 6 "tools for five-in-a-row" gomoku)
gomoku_manual(server 6 "review a game of five-in-a-row" gomoku analyse)
gomoku_manual(server 6 "copy a relay's data into one file" gomoku backup)
gomoku_manual(server 6 "seat a five-in-a-row engine on a relay" gomoku bot)
gomoku_manual(server 6 "examine a relay's data for damage" gomoku check)
gomoku_manual(server 6 "list a relay's clubs, and let an organiser back in" gomoku clubs)
gomoku_manual(server 6 "convert five-in-a-row game records" gomoku convert)
gomoku_manual(server 6 "list or export a relay's finished games" gomoku games)
gomoku_manual(server 6 "judge five-in-a-row positions" gomoku judge)
gomoku_manual(server 6 "prove a forced win in five-in-a-row" gomoku solve)

if(GOMOKU_CLIENT)
  install(TARGETS gomoku-client COMPONENT desktop)
  # The program looks in ../share, whatever the data folder is called otherwise.
  install(DIRECTORY ../resources/backgrounds ../resources/sounds DESTINATION share/gomoku
          COMPONENT desktop)
  install(FILES gomoku.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications COMPONENT desktop)
  install(FILES ../resources/web/icon.svg RENAME gomoku.svg
          DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps COMPONENT desktop)
  gomoku_docs(desktop)
  gomoku_manual(desktop 6 "play and review five-in-a-row" gomoku-client)
endif()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/gomoku)
write_basic_package_version_file(gomoku-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS gomoku_core gomoku_records EXPORT gomoku-targets COMPONENT dev)
install(EXPORT gomoku-targets NAMESPACE gomoku:: DESTINATION ${package_folder} COMPONENT dev)
install(FILES gomoku-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/gomoku-config-version.cmake
        DESTINATION ${package_folder} COMPONENT dev)
install(DIRECTORY ../include/gomoku/core ../include/gomoku/records DESTINATION include/gomoku
        COMPONENT dev)

include(debian/packages.cmake)
