find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets)

add_executable(poolbench)
poolbench_sources(poolbench .)
poolbench_precompile(poolbench <QtCore>)
set_target_properties(poolbench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(poolbench PRIVATE poolbench_ui)
