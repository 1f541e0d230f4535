# Installs this build under a scratch prefix, and uses it from outside as a user would.
set(scratch ${CMAKE_CURRENT_BINARY_DIR}/delivery)
set(example ${CMAKE_CURRENT_SOURCE_DIR}/example)
set(example_options -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER} "-DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS}"
    -DCMAKE_DISABLE_FIND_PACKAGE_Qt6Widgets=ON -DCMAKE_DISABLE_FIND_PACKAGE_QCustomPlotQt6=ON)
# CTest ignores the exit status of a test that passes by its output.
set(passes_by_output FIXTURES_REQUIRED installed FAIL_REGULAR_EXPRESSION "Sanitizer|runtime error")

add_test(NAME delivery.clean COMMAND ${CMAKE_COMMAND} -E rm -rf ${scratch})
add_test(NAME delivery.install
         COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --prefix ${scratch}/prefix)
set_tests_properties(delivery.clean delivery.install PROPERTIES FIXTURES_SETUP installed)
set_tests_properties(delivery.install PROPERTIES DEPENDS delivery.clean)

add_test(NAME delivery.find_package
         COMMAND ${CMAKE_CTEST_COMMAND} --build-and-test ${example} ${scratch}/found
                 --build-generator ${CMAKE_GENERATOR}
                 --build-options ${example_options} -DCMAKE_PREFIX_PATH=${scratch}/prefix
                 --test-command compare_layouts)
set_tests_properties(delivery.find_package PROPERTIES
                     ${passes_by_output} PASS_REGULAR_EXPRESSION "3x3@2x2: [6-9][0-9]\\.")

# Configured only: building would compile the whole core a second time.
add_test(NAME delivery.fetch_content_configures
         COMMAND ${CMAKE_COMMAND} -S ${example} -B ${scratch}/fetched -G ${CMAKE_GENERATOR}
                 ${example_options} -DPOOLBENCH_URL=${PROJECT_SOURCE_DIR}
                 -DFETCHCONTENT_SOURCE_DIR_POOLBENCH=${PROJECT_SOURCE_DIR})
set_tests_properties(delivery.fetch_content_configures PROPERTIES FIXTURES_REQUIRED installed)

if(POOLBENCH_APP)
  add_test(NAME delivery.installed_program
           COMMAND ${scratch}/prefix/bin/poolbench --sample --json --workspace ${scratch}/workspace)
  set_tests_properties(delivery.installed_program PROPERTIES
                       ${passes_by_output} PASS_REGULAR_EXPRESSION "\"mean\"")
endif()

# Never built: it puts the example in compile_commands.json, for clang-tidy.
add_library(example_source OBJECT EXCLUDE_FROM_ALL example/main.cpp)
target_link_libraries(example_source PRIVATE poolbench_core)
