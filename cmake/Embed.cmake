# whowins_embed(OUTPUT FILES...): writes `{"name", R"(text)"},` for each file, to be included in a
# table. A file is given from the project's root, and named without its first folder, as an #include
# names it. A change to one makes the next build write the table again.
function(whowins_embed output)
  set(table "")
  foreach(path IN LISTS ARGN)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${path})
    file(READ ${PROJECT_SOURCE_DIR}/${path} text)
    string(REGEX REPLACE "^[^/]+/(.*)" "\\1" name ${path})
    string(APPEND table "{\"${name}\", R\"embedded(${text})embedded\"},\n")
  endforeach()
  file(WRITE ${output}.new "${table}")
  file(COPY_FILE ${output}.new ${output} ONLY_IF_DIFFERENT)
endfunction()
