# The public library: the search, and TopCoder's class.
add_library(whowins_library STATIC
  search/hash.cpp search/machine.cpp search/session.cpp search/table.cpp search/team.cpp
  search/worker.cpp rules/topcoder.cpp)
add_library(whowins::whowins ALIAS whowins_library)
whowins_configure(whowins_library)
set_target_properties(whowins_library PROPERTIES OUTPUT_NAME whowins)
target_include_directories(whowins_library SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
target_link_libraries(whowins_library PUBLIC Threads::Threads)

# Each layer uses only those above it here.
whowins_layer(text
  cells.cpp error.cpp fmt_runtime.cpp lines.cpp source.cpp strings.cpp tokens.cpp)
target_include_directories(whowins_text SYSTEM PUBLIC ${FMT_INCLUDE_DIR})
whowins_layer(graph
  assembly.cpp contest.cpp detect.cpp dimacs.cpp dot.cpp dot_lexer.cpp edge_layout.cpp edge_row.cpp
  edges.cpp graph.cpp graphml.cpp input.cpp names.cpp nauty.cpp reader.cpp
  USES whowins_text ${PUGIXML_LIBRARY})
target_include_directories(whowins_graph SYSTEM PRIVATE ${PUGIXML_INCLUDE_DIR})
whowins_layer(rules battle.cpp board.cpp levels.cpp random_battle.cpp
  code_points.cpp list_lines.cpp table_rows.cpp word_column.cpp word_entries.cpp word_formats.cpp
  word_key.cpp word_letters.cpp word_list.cpp
  USES whowins_graph Boost::headers ${UTF8PROC_LIBRARY})
target_include_directories(whowins_rules SYSTEM PRIVATE ${UTF8PROC_INCLUDE_DIR})
whowins_layer(geography bridges.cpp live_graph.cpp plain_cursor.cpp undirected_edge.cpp
  USES whowins_graph whowins_library)
whowins_layer(games
  dance.cpp devu.cpp explain.cpp match.cpp spent_moves.cpp workload.cpp zcut.cpp zcut_values.cpp
  USES whowins_geography whowins_rules)
whowins_layer(cli
  contest_commands.cpp options.cpp output.cpp print_json.cpp print_text.cpp run.cpp signals.cpp
  USES whowins_games CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(whowins_cli PRIVATE WHOWINS_VERSION="${PROJECT_VERSION}")
# Optimising these two takes longer than it could ever save.
set_source_files_properties(cli/options.cpp cli/print_json.cpp PROPERTIES COMPILE_OPTIONS -O1)

whowins_program(whowins cli/main.cpp USES whowins_cli)
whowins_program(dancebattle cli/main.cpp USES whowins_cli)
whowins_program(zcut cli/main.cpp USES whowins_cli)
target_compile_definitions(dancebattle PRIVATE WHOWINS_COMMAND="dance")
target_compile_definitions(zcut PRIVATE WHOWINS_COMMAND="zcut")
