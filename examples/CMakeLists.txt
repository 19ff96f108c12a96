# example(NAME LIBRARY OUTPUT ARGUMENTS...): the program, and a test that what it prints matches.
function(example name library output)
  whowins_program(${name} ${name}.cpp USES ${library})
  add_test(NAME example.${name} COMMAND ${name} ${ARGN})
  set_tests_properties(example.${name} PROPERTIES PASS_REGULAR_EXPRESSION "${output}")
endfunction()

example(chomp whowins::whowins "^Win\ncolumn 3, row 2\n$")
example(connect_four whowins::whowins "^Draw\n$" 4 4)
example(morris whowins::whowins "^Draw Lose Draw\nLose Win Lose\nDraw Lose Draw\nVerified: Win\n$")
example(pins whowins::whowins "^Kayles: 0 1 2 3 1 4 3 2 1 4 2 6 .*\nDawson: 0 1 1 2 0 3 1 1 0 3 3 2 ")
if(TARGET whowins::games)
  example(positions whowins::games "^From 4: Win\n.*the player to move loses.\nc: Win\nr: Lose\nt: Lose\n$")
endif()
