find_package(PkgConfig REQUIRED)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
find_program(NPM npm REQUIRED)

# whowins_bundle_page(TARGET SOURCE): builds web/ into the folder from which SOURCE includes it.
function(whowins_bundle_page target source)
  set(web ${PROJECT_SOURCE_DIR}/web)
  set(page ${PROJECT_BINARY_DIR}/page)
  set(bundle ${page}/index.html ${page}/app.js ${page}/app.css)
  set(installed ${web}/node_modules/.package-lock.json)
  file(GLOB_RECURSE page_sources ${web}/src/*)
  add_custom_command(OUTPUT ${installed} DEPENDS ${web}/package-lock.json WORKING_DIRECTORY ${web}
    COMMAND ${NPM} ci --no-audit --no-fund --loglevel=error)
  add_custom_command(OUTPUT ${bundle} DEPENDS ${installed} ${page_sources} WORKING_DIRECTORY ${web}
    COMMAND ${NPM} run --silent build -- ${page})
  set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS "${bundle}"
    COMPILE_DEFINITIONS WHOWINS_PAGE="${page}" SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
