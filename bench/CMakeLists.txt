# With asserts, nothing is timed. These are then built only to see that they compile.
if(WHOWINS_ASSERTS)
  set_source_files_properties(own_games.cpp scored_games.cpp partisan_games.cpp tables.cpp
    PROPERTIES COMPILE_OPTIONS -O0)
endif()

whowins_program(minimax_baseline minimax_baseline.cpp USES whowins_rules whowins::whowins)
target_include_directories(minimax_baseline PRIVATE ${PROJECT_SOURCE_DIR}/tests)
whowins_program(kernel_census kernel_census.cpp USES whowins_geography)
whowins_program(own_games own_games.cpp USES whowins::whowins)
whowins_program(scored_games scored_games.cpp USES whowins::whowins)
whowins_program(tables tables.cpp USES whowins::whowins)
whowins_program(partisan_games partisan_games.cpp USES whowins::whowins)
whowins_program(sample_positions train/sample_positions.cpp USES whowins_games)
whowins_program(tune_prior train/tune_prior.cpp USES whowins_geography)

# Built as a contestant's program would be, with the compiler's defaults.
add_executable(empty_program empty_program.cpp)
