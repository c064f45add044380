# Does to CPack's staged files what only a package should have done to them.

file(GLOB_RECURSE manuals ${CPACK_TEMPORARY_DIRECTORY}/*.6)
if(manuals)
  execute_process(COMMAND gzip -9n ${manuals} COMMAND_ERROR_IS_FATAL ANY)
endif()
file(COPY ${CMAKE_CURRENT_LIST_DIR}/../relay.conf
     DESTINATION ${CPACK_TEMPORARY_DIRECTORY}/server/etc/gomoku)
