# Builds web/, for the server or as one file with the solver in it.
find_program(NPM npm REQUIRED NO_CMAKE_FIND_ROOT_PATH)
set(web ${PROJECT_SOURCE_DIR}/web)
set(installed ${web}/node_modules/.package-lock.json)
file(GLOB_RECURSE web_sources ${web}/src/* ${web}/scripts/*)
add_custom_command(OUTPUT ${installed} DEPENDS ${web}/package-lock.json WORKING_DIRECTORY ${web}
  COMMAND ${NPM} ci --no-audit --no-fund --loglevel=error)

# whowins_bundle_assets(SOURCE): builds the served page into the folder from which SOURCE includes it.
function(whowins_bundle_assets source)
  set(page ${PROJECT_BINARY_DIR}/page)
  set(bundle ${page}/index.html ${page}/app.js ${page}/app.css)
  add_custom_command(OUTPUT ${bundle} DEPENDS ${installed} ${web_sources} WORKING_DIRECTORY ${web}
    COMMAND ${NPM} run --silent build -- ${page})
  set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS "${bundle}"
    COMPILE_DEFINITIONS WHOWINS_PAGE="${page}" SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# whowins_bundle_solver(PROGRAM): the target one_file_page, which is whowins.html.
function(whowins_bundle_solver program)
  set_target_properties(${program} PROPERTIES SUFFIX .wasm)
  # The page unpacks gzip itself and has no .aff file, so zlib and Hunspell are never called.
  target_link_options(${program} PRIVATE --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH
    -sINITIAL_MEMORY=8MB -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=2MB -sERROR_ON_UNDEFINED_SYMBOLS=0
    -sWARN_ON_UNDEFINED_SYMBOLS=0)
  set(licences libfmt libpcre2 libpugixml libutf8proc libxxhash nlohmann-json3 robin-map)
  list(TRANSFORM licences REPLACE ".+" "/usr/share/doc/\\0-dev/copyright")
  set(page ${PROJECT_BINARY_DIR}/whowins.html)
  add_custom_command(OUTPUT ${page} DEPENDS ${program} ${installed} ${web_sources} WORKING_DIRECTORY ${web}
    COMMAND ${NPM} run --silent one-file -- ${page} $<TARGET_FILE:${program}> ${PROJECT_SOURCE_DIR}/LICENSE
    ${licences} ${EMSCRIPTEN_ROOT_PATH}/LICENSE ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT)
  add_custom_target(one_file_page DEPENDS ${page})
endfunction()
