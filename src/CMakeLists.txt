# The library for a game of one's own: the search, and TopCoder's class.
whowins_glob(search_sources search/*.cpp cluster/*.cpp custom/*.cpp)
add_library(whowins_library STATIC ${search_sources} api/topcoder.cpp
  platform/file_lock.cpp platform/machine.cpp platform/output_file.cpp platform/output_stream.cpp)
add_library(whowins::whowins ALIAS whowins_library)
whowins_configure(whowins_library)
set_target_properties(whowins_library PROPERTIES
  OUTPUT_NAME whowins EXPORT_NAME whowins POSITION_INDEPENDENT_CODE ON)
target_include_directories(whowins_library PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_include_directories(whowins_library SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
target_link_libraries(whowins_library PUBLIC Threads::Threads)
if(NOT WHOWINS_GAMES AND NOT WHOWINS_PROGRAMS)
  return()
endif()

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS games/registry.inc)
file(STRINGS games/registry.inc games REGEX "^WHOWINS_GAME")
list(TRANSFORM games REPLACE ".*[(](.*)[)]" "games/\\1")
list(TRANSFORM games APPEND /rules OUTPUT_VARIABLE game_rules)
list(TRANSFORM games APPEND /*.cpp OUTPUT_VARIABLE game_sources)
list(TRANSFORM game_rules APPEND /*.cpp OUTPUT_VARIABLE rule_sources)

# Each layer uses only those above it here.
whowins_layer(text USES nlohmann_json::nlohmann_json ${UTF8PROC_LIBRARY} ${ZLIB_LIBRARY})
target_include_directories(whowins_text PUBLIC ${PROJECT_SOURCE_DIR}/include)
target_include_directories(whowins_text SYSTEM PUBLIC ${FMT_INCLUDE_DIR} ${UTF8PROC_INCLUDE_DIR})
whowins_layer(platform WHOLE EXCEPT "file_lock|machine|output_.*" USES whowins_text whowins_library)
whowins_layer(graph WHOLE USES whowins_text nlohmann_json::nlohmann_json ${PUGIXML_LIBRARY})
target_include_directories(whowins_graph SYSTEM PRIVATE ${PUGIXML_INCLUDE_DIR})
# The checker is the trusted part: it links no solver, and no header of one is on its include path.
whowins_layer(check WHOLE ALSO rules/*.cpp ${rule_sources}
  USES whowins_graph Boost::headers ${hunspell} ${PCRE2_LIBRARY})
whowins_confine(whowins_check check graph platform rules text games/registry.inc ${game_rules})
target_include_directories(whowins_check SYSTEM PRIVATE ${HUNSPELL_INCLUDE_DIR})
whowins_layer(proof WHOLE USES whowins_text whowins_library Boost::headers)
whowins_layer(checkpoint WHOLE USES whowins_text whowins_library Boost::headers)
target_include_directories(whowins_checkpoint SYSTEM PUBLIC ${XXHASH_INCLUDE_DIR})
whowins_layer(geography ALSO geography/*/*.cpp USES whowins_checkpoint whowins_graph whowins_proof)
# Fused multiplication would make node counts depend on the processor.
target_compile_options(whowins_geography PRIVATE -ffp-contract=off)
whowins_layer(games WHOLE ALSO ${game_sources} USES whowins_check whowins_geography)
whowins_layer(api EXCEPT topcoder USES whowins_games whowins_platform nlohmann_json::nlohmann_json)

# The library for the built-in games: those layers as one archive, which shows only its own headers.
set(objects text platform graph check proof checkpoint geography games api)
list(TRANSFORM objects REPLACE ".+" "$<TARGET_OBJECTS:whowins_\\0>")
add_library(whowins_games_library STATIC ${objects})
add_library(whowins::games ALIAS whowins_games_library)
set_target_properties(whowins_games_library PROPERTIES OUTPUT_NAME whowins-games EXPORT_NAME games
  ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(whowins_games_library PUBLIC whowins_library ${PUGIXML_LIBRARY} ${UTF8PROC_LIBRARY}
  ${ZLIB_LIBRARY} ${hunspell} ${PCRE2_LIBRARY})
if(WHOWINS_PROGRAMS OR WHOWINS_PYTHON)
  whowins_layer(draw WHOLE USES whowins_api)
endif()
if(WHOWINS_PYTHON)
  include(${PROJECT_SOURCE_DIR}/cmake/Python.cmake)
endif()
if(NOT WHOWINS_PROGRAMS)
  return()
endif()

whowins_layer(bundle WHOLE)
whowins_layer(judge WHOLE USES whowins_api whowins_bundle)
file(GLOB_RECURSE problem_paths LIST_DIRECTORIES true ${PROJECT_SOURCE_DIR}/problems/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${problem_paths})
file(GLOB_RECURSE problem_files RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/problems/*/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples)
file(GLOB example_files RELATIVE ${PROJECT_SOURCE_DIR}
  ${PROJECT_SOURCE_DIR}/examples/*.txt ${PROJECT_SOURCE_DIR}/examples/*.dot)
list(REMOVE_ITEM example_files examples/CMakeLists.txt)
whowins_embed(${CMAKE_CURRENT_BINARY_DIR}/generated/embedded_files.inc
  LICENSE ${example_files} ${problem_files}
  # What the validators include. These may use only the standard library and each other.
  include/whowins/error.hpp src/graph/graph.hpp src/platform/deadline.hpp src/platform/limit_scope.hpp
  src/rules/hash_tables.hpp
  src/games/dance/rules/battle.cpp src/games/dance/rules/battle.hpp
  src/games/zcut/referee.hpp src/games/zcut/zcut_values.cpp src/games/zcut/zcut_values.hpp
  src/games/zcut/rules/board.hpp src/games/zcut/rules/piece.hpp)
target_include_directories(whowins_bundle PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
whowins_layer(export WHOLE USES whowins_bundle whowins_judge)
whowins_layer(cli WHOLE USES whowins_draw whowins_export CLI11::CLI11)
target_compile_definitions(whowins_cli PRIVATE WHOWINS_VERSION="${PROJECT_VERSION}")
# Optimising these takes longer than it could ever save.
set_source_files_properties(api/json.cpp cli/commands.cpp cli/judge_json.cpp cli/parse.cpp
  PROPERTIES COMPILE_OPTIONS -O1 SKIP_UNITY_BUILD_INCLUSION ON)

whowins_program(whowins cli/main.cpp USES whowins_cli)
whowins_program(dancebattle cli/main.cpp USES whowins_cli)
whowins_program(zcut cli/main.cpp USES whowins_cli)
target_compile_definitions(dancebattle PRIVATE WHOWINS_COMMAND="dance")
target_compile_definitions(zcut PRIVATE WHOWINS_COMMAND="zcut")

whowins_program(write_manual manual/main.cpp USES whowins_cli)

if(MPI_CXX_FOUND)
  whowins_program(whowins-mpi mpi/main.cpp USES whowins_cli MPI::MPI_CXX)
endif()

if(WHOWINS_SERVE)
  include(${PROJECT_SOURCE_DIR}/cmake/Page.cmake)
  whowins_layer(serve WHOLE USES whowins_api whowins_bundle PkgConfig::httplib)
  target_compile_options(whowins_serve PRIVATE -O1)
  whowins_bundle_page(whowins_serve serve/page.cpp)
  whowins_program(whowins-serve serve/main.cpp USES whowins_serve)
endif()
