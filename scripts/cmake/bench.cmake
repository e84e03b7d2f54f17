# What scripts/bench must time inside a process. Built only when asked for.
add_executable(tarn_probe EXCLUDE_FROM_ALL scripts/benchmark/probe.cpp)
target_compile_options(tarn_probe PRIVATE ${warnings})
target_link_libraries(tarn_probe PRIVATE tarn_core)
