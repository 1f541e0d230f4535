add_executable(window_benchmark)
poolbench_sources(window_benchmark .)
poolbench_precompile(window_benchmark <QtWidgets>)
target_link_libraries(window_benchmark PRIVATE poolbench_ui Qt6::Test)
