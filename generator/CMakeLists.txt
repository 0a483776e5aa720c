add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow)
if(ARKSHIFT_WERROR)
  add_compile_options(-Werror)
endif()

# Builds `files`, named relative to `folder`, into the program as the C++ function `function`.
function(embed function folder)
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp")
  list(TRANSFORM ARGN PREPEND "${folder}/" OUTPUT_VARIABLE paths)
  string(REPLACE ";" "|" files "${ARGN}")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${output}" "-DFUNCTION=${function}" "-DFOLDER=${folder}"
            "-DFILES=${files}" -P "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
    DEPENDS ${paths} "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
    VERBATIM)
  set_source_files_properties("${output}" PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings
                                                     SKIP_PRECOMPILE_HEADERS ON)
  target_sources(arkshift_core PRIVATE "${output}")
endfunction()

file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
list(FILTER sources EXCLUDE REGEX "/cli/main\\.cpp$")
add_library(arkshift_core STATIC ${sources})
embed(builtin_config_files "${PROJECT_SOURCE_DIR}/config"
      arkshift.yaml pits.yaml spreadsheet.yaml arkshift.schema.json rosters/README.md
      rosters/operators.csv rosters/enemies.csv rosters/forces.csv rosters/ranges.csv
      rosters/stages.yaml rosters/versions.csv rosters/skill-catalogue.csv
      rosters/enemy-catalogue.csv rosters/stage-codes.csv)
embed(builtin_site_files "${CMAKE_CURRENT_SOURCE_DIR}/formats" site.css site.js)

target_include_directories(arkshift_core PUBLIC .)
target_include_directories(arkshift_core SYSTEM PUBLIC "${FCCP_INCLUDE_DIR}" "${CLI11_INCLUDE_DIR}")
target_compile_definitions(arkshift_core PRIVATE ARKSHIFT_VERSION="${PROJECT_VERSION}")
target_link_libraries(arkshift_core
  PUBLIC fmt::fmt simdjson::simdjson
  PRIVATE OpenSSL::Crypto PkgConfig::minizip PkgConfig::utf8proc TBB::tbb ${XLSXWRITER_LIBRARY}
          ${YAML_CPP_TARGET})
target_precompile_headers(arkshift_core PRIVATE
  <algorithm> <filesystem> <functional> <map> <memory> <optional> <set> <string> <unordered_map>
  <variant> <vector> <fmt/format.h>)

add_executable(arkshift cli/main.cpp)
target_link_libraries(arkshift PRIVATE arkshift_core)
# The option parser is large and runs once.
set_source_files_properties(cli/main.cpp PROPERTIES COMPILE_OPTIONS -O0)
