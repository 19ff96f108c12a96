# whowins_embed_files(TARGET SOURCES...): gives the target embedded_files.inc, a table of the licence,
# the examples, the problems and those sources. It has `{"name", R"(text)"},` for each file. A file is
# given from the project's root, and named without its first folder, as an #include names it.
# A change to one makes the next build write the table again.
function(whowins_embed_files target)
  set(root ${PROJECT_SOURCE_DIR})
  file(GLOB_RECURSE problem_paths LIST_DIRECTORIES true ${root}/problems/*)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${problem_paths} ${root}/examples)
  file(GLOB_RECURSE problems RELATIVE ${root} ${root}/problems/*/*)
  file(GLOB examples RELATIVE ${root} ${root}/examples/*.txt ${root}/examples/*.dot)
  list(REMOVE_ITEM examples examples/CMakeLists.txt)

  set(table "")
  foreach(path LICENSE ${examples} ${problems} ${ARGN})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${root}/${path})
    file(READ ${root}/${path} text)
    string(REGEX REPLACE "^[^/]+/(.*)" "\\1" name ${path})
    string(APPEND table "{\"${name}\", R\"embedded(${text})embedded\"},\n")
  endforeach()
  set(output ${CMAKE_CURRENT_BINARY_DIR}/generated/embedded_files.inc)
  file(WRITE ${output}.new "${table}")
  file(COPY_FILE ${output}.new ${output} ONLY_IF_DIFFERENT)
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
endfunction()
