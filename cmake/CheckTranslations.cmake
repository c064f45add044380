# Fails unless each catalogue translates every string in the source, and no other.
# Run from the project's root as: cmake -DTEMPLATE=<file to write> -P cmake/CheckTranslations.cmake

file(GLOB_RECURSE sources src/*pp include/*pp resources/web/*.js)
execute_process(
  COMMAND xgettext --from-code=UTF-8 --keyword=tr --keyword=refuse_with:2 --keyword=phrase
          --no-location --output=${TEMPLATE} ${sources}
  COMMAND_ERROR_IS_FATAL ANY)

file(GLOB catalogues resources/translations/*.po)
foreach(catalogue IN LISTS catalogues)
  execute_process(COMMAND msgcmp ${catalogue} ${TEMPLATE} COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND msgcmp --use-untranslated ${TEMPLATE} ${catalogue}
                  COMMAND_ERROR_IS_FATAL ANY)
endforeach()
