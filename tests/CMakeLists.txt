find_package(box2d REQUIRED)
find_package(GTest REQUIRED)
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
if(ARKSHIFT_SANITIZE)
  add_compile_definitions(ARKSHIFT_SANITIZED)
endif()
add_subdirectory(fuzz)

# Optimised, unlike the tests, since the benchmark times it.
add_library(box2d_reference STATIC support/box2d_reference.cpp support/wall_pushes.cpp)
target_include_directories(box2d_reference PUBLIC .)
target_link_libraries(box2d_reference PUBLIC arkshift_cli PRIVATE box2d::box2d)

add_library(workspace STATIC support/workspace.cpp support/dumps.cpp)
target_include_directories(workspace PUBLIC .)
target_link_libraries(workspace PUBLIC arkshift_cli GTest::gmock)
target_compile_definitions(workspace PRIVATE ARKSHIFT_BINARY="$<TARGET_FILE:arkshift>"
                                             ARKSHIFT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_dependencies(workspace arkshift)

add_library(fault_injector MODULE support/fault_injector.cpp)
target_compile_options(fault_injector PRIVATE -fno-sanitize=all)
target_link_options(fault_injector PRIVATE -fno-sanitize=all)

file(GLOB tests CONFIGURE_DEPENDS *_test.cpp */*_test.cpp)
add_executable(arkshift_tests ${tests})
target_compile_options(arkshift_tests PRIVATE -O0)
target_compile_definitions(arkshift_tests PRIVATE FAULT_INJECTOR="$<TARGET_FILE:fault_injector>")
target_precompile_headers(arkshift_tests PRIVATE <filesystem> <fmt/format.h> <gmock/gmock.h>)
target_link_libraries(arkshift_tests PRIVATE box2d_reference fuzz_targets workspace GTest::gtest_main)
add_dependencies(arkshift_tests fault_injector)

include(GoogleTest)
gtest_discover_tests(arkshift_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 600)

file(GLOB benchmark CONFIGURE_DEPENDS bench/*.cpp)
add_executable(arkshift_bench EXCLUDE_FROM_ALL ${benchmark})
target_link_libraries(arkshift_bench PRIVATE box2d_reference workspace ${XLSXWRITER_LIBRARY})
