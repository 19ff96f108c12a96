# Each layer uses only those above it here.
set(form linux)
if(WHOWINS_PORTABLE)
  set(form portable)
endif()
whowins_layer(platform ALSO platform/${form}/*.cpp USES Threads::Threads)
target_include_directories(whowins_platform PUBLIC ${PROJECT_SOURCE_DIR}/include)
target_compile_definitions(whowins_platform PRIVATE _FILE_OFFSET_BITS=64)
whowins_layer(search USES whowins_platform)
target_include_directories(whowins_search SYSTEM PUBLIC ${XXHASH_INCLUDE_DIR})
whowins_layer(cluster USES whowins_search)
whowins_layer(custom ALSO api/own/*.cpp USES whowins_cluster)
set_target_properties(whowins_platform whowins_search whowins_cluster whowins_custom
  PROPERTIES POSITION_INDEPENDENT_CODE ON)

# The library for a game of one's own.
whowins_archive(whowins_library whowins LAYERS platform search cluster custom USES Threads::Threads)
target_include_directories(whowins_library PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
if(NOT WHOWINS_GAMES AND NOT WHOWINS_PROGRAMS)
  return()
endif()

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS games/registry.inc)
file(STRINGS games/registry.inc games REGEX "^WHOWINS_GAME")
list(TRANSFORM games REPLACE ".*[(](.*)[)]" "games/\\1")
list(TRANSFORM games APPEND /rules OUTPUT_VARIABLE game_rules)
list(TRANSFORM games APPEND /*.cpp OUTPUT_VARIABLE game_sources)
list(TRANSFORM game_rules APPEND /*.cpp OUTPUT_VARIABLE rule_sources)

whowins_layer(text USES whowins_platform Iconv::Iconv ${UTF8PROC_LIBRARY} ${ZLIB_LIBRARY})
target_link_libraries(whowins_text PRIVATE nlohmann_json::nlohmann_json)
target_include_directories(whowins_text SYSTEM PUBLIC
  ${FMT_INCLUDE_DIR} ${ROBIN_MAP_INCLUDE_DIR} ${UTF8PROC_INCLUDE_DIR})
whowins_layer(graph USES whowins_text ${PUGIXML_LIBRARY})
target_include_directories(whowins_graph SYSTEM PRIVATE ${PUGIXML_INCLUDE_DIR})
# The checker is the trusted part: it links no solver, and no header of one is on its include path.
whowins_layer(check ALSO rules/*.cpp ${rule_sources}
  USES whowins_graph ${hunspell} ${PCRE2_LIBRARY})
whowins_confine(whowins_check check graph platform rules text games/registry.inc games/rules.hpp ${game_rules})
target_include_directories(whowins_check SYSTEM PRIVATE ${HUNSPELL_INCLUDE_DIR})
whowins_layer(geography ALSO proof/*.cpp checkpoint/*.cpp geography/*/*.cpp
  USES whowins_search whowins_graph)
# Fused multiplication would make node counts depend on the processor.
target_compile_options(whowins_geography PRIVATE -ffp-contract=off)
whowins_layer(games ALSO ${game_sources} USES whowins_check whowins_geography)
whowins_layer(api COLD USES whowins_games)

# The library for the built-in games.
whowins_archive(whowins_games_library games LAYERS text graph check geography games api
  USES whowins_library ${PUGIXML_LIBRARY} ${UTF8PROC_LIBRARY} ${ZLIB_LIBRARY} ${hunspell} ${PCRE2_LIBRARY}
  ${Iconv_LIBRARIES})
set_target_properties(whowins_games_library PROPERTIES OUTPUT_NAME whowins-games
  ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

whowins_layer(front COLD USES whowins_api)
if(WHOWINS_PYTHON)
  include(${PROJECT_SOURCE_DIR}/cmake/Python.cmake)
endif()

whowins_layer(bundle COLD)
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
if(WHOWINS_SERVE OR EMSCRIPTEN)
  whowins_layer(page USES whowins_api whowins_bundle)
  include(${PROJECT_SOURCE_DIR}/cmake/Page.cmake)
endif()
if(EMSCRIPTEN)
  whowins_program(solver wasm/main.cpp USES whowins_page)
  whowins_bundle_solver(solver)
endif()
if(NOT WHOWINS_PROGRAMS)
  return()
endif()

whowins_layer(judge COLD ALSO process/*.cpp export/*.cpp USES whowins_api whowins_bundle)
whowins_layer(cli COLD USES whowins_front whowins_judge CLI11::CLI11)
target_compile_definitions(whowins_cli PRIVATE WHOWINS_VERSION="${PROJECT_VERSION}")

whowins_program(whowins cli/main.cpp USES whowins_cli)
whowins_program(dancebattle cli/main.cpp USES whowins_cli)
whowins_program(zcut cli/main.cpp USES whowins_cli)
target_compile_definitions(whowins PRIVATE WHOWINS_COMMAND="")
target_compile_definitions(dancebattle PRIVATE WHOWINS_COMMAND="dance")
target_compile_definitions(zcut PRIVATE WHOWINS_COMMAND="zcut")

whowins_program(write_manual manual/main.cpp USES whowins_cli)

if(MPI_CXX_FOUND)
  whowins_program(whowins-mpi mpi/main.cpp mpi/cluster.cpp USES whowins_cli whowins_cluster MPI::MPI_CXX)
endif()

if(WHOWINS_SERVE)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
  whowins_layer(serve COLD USES whowins_page whowins_judge PkgConfig::httplib)
  whowins_bundle_assets(serve/assets.cpp)
  whowins_program(whowins-serve serve/main.cpp USES whowins_serve)
endif()
