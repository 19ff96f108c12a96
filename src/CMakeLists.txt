# One library for each folder, from the bottom up. docs/internals/architecture.md has the diagram.
if(WHOWINS_GAMES OR WHOWINS_PROGRAMS)
  set(has_games ON)
else()
  set(unused_subfolders "^(${whowins_for_games})/")
endif()
if(WHOWINS_PORTABLE)
  set(other_platform /linux/)
else()
  set(other_platform /portable/)
endif()

whowins_folder(base WITHOUT ${other_platform} ${unused_subfolders} USES Threads::Threads)
target_include_directories(whowins_base PUBLIC ${PROJECT_SOURCE_DIR}/include)
target_compile_definitions(whowins_base PRIVATE _FILE_OFFSET_BITS=64)
whowins_folder(search WITHOUT ${unused_subfolders} USES whowins_base)
target_include_directories(whowins_search SYSTEM PUBLIC ${XXHASH_INCLUDE_DIR})
whowins_folder(own USES whowins_search)
set_target_properties(whowins_base whowins_search whowins_own PROPERTIES POSITION_INDEPENDENT_CODE ON)

# The public library for a game of one's own.
whowins_objects(own_objects EXCLUDE base search own)
whowins_archive(whowins_library whowins OBJECTS ${own_objects} USES Threads::Threads)
target_include_directories(whowins_library PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
if(NOT has_games)
  return()
endif()

target_link_libraries(whowins_base PUBLIC Iconv::Iconv ${UTF8PROC_LIBRARY} ${ZLIB_LIBRARY}
  PRIVATE nlohmann_json::nlohmann_json)
target_include_directories(whowins_base SYSTEM PUBLIC
  ${FMT_INCLUDE_DIR} ${ROBIN_MAP_INCLUDE_DIR} ${UTF8PROC_INCLUDE_DIR})
whowins_folder(input USES whowins_base ${PUGIXML_LIBRARY} ${hunspell} ${PCRE2_LIBRARY})
target_include_directories(whowins_input SYSTEM PRIVATE ${PUGIXML_INCLUDE_DIR} ${HUNSPELL_INCLUDE_DIR})
whowins_folder(geography USES whowins_search whowins_input)
# Fused multiplication would make node counts depend on the processor.
target_compile_options(whowins_geography PRIVATE -ffp-contract=off)

# A proof is trusted on the word of check/ and of the games' rules/ folders. So these link no solver,
# and no header of one is on their include path. That makes the rules a library apart from the games.
whowins_folder(check USES whowins_input)
whowins_confine(whowins_check base input check)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS games/registry.inc)
file(GLOB rules_folders RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} games/rules games/*/rules)
list(TRANSFORM rules_folders APPEND /*.cpp OUTPUT_VARIABLE rules_sources)
whowins_folder(rules FROM ${rules_sources} USES whowins_check)
whowins_confine(whowins_rules base input check games/registry.inc ${rules_folders})

whowins_folder(games WITHOUT /rules/ USES whowins_rules whowins_geography)
whowins_folder(api COLD USES whowins_games)

# The public library for the built-in games.
whowins_objects(games_objects INCLUDE base search)
whowins_objects(games_objects EXCLUDE input geography check rules games api)
whowins_archive(whowins_games_library games OBJECTS ${games_objects}
  USES whowins_library ${PUGIXML_LIBRARY} ${UTF8PROC_LIBRARY} ${ZLIB_LIBRARY} ${hunspell} ${PCRE2_LIBRARY}
  ${Iconv_LIBRARIES})
set_target_properties(whowins_games_library PROPERTIES OUTPUT_NAME whowins-games
  ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Without the programs, only the bundled files are needed, for the page's examples.
if(NOT WHOWINS_PROGRAMS)
  set(linux_only "^contests/(export|judge|process)/")
endif()
whowins_folder(contests COLD WITHOUT ${linux_only} USES whowins_api)
whowins_embed_files(whowins_contests
  # What the validators include. These may use only the standard library and each other.
  include/whowins/error.hpp src/base/hash_tables.hpp src/base/platform/deadline.hpp
  src/base/platform/limit_scope.hpp src/input/graph/graph.hpp
  src/games/dance/rules/battle.cpp src/games/dance/rules/battle.hpp
  src/games/zcut/referee.hpp src/games/zcut/zcut_values.cpp src/games/zcut/zcut_values.hpp
  src/games/zcut/rules/board.hpp src/games/zcut/rules/piece.hpp)

include(${PROJECT_SOURCE_DIR}/cmake/Apps.cmake)
