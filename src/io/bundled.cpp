// Compiled twice: with the paths of the files to embed, and without them for the bootstrap program.
#include "io/bundled.hpp"

#ifdef ONTOSIM_DATA_SET_FILE

#define ONTOSIM_EMBED(name, path)                                                        \
  asm(".pushsection .rodata\n.balign 64\n" #name "_begin:\n.incbin \"" path "\"\n" #name \
      "_end:\n.popsection");                                                             \
  extern "C" __attribute__((visibility("hidden"))) const char name##_begin[], name##_end[]

ONTOSIM_EMBED(ontosim_data_set, ONTOSIM_DATA_SET_FILE);  // NOLINT(modernize-avoid-c-arrays)
ONTOSIM_EMBED(ontosim_families, ONTOSIM_FAMILIES_FILE);  // NOLINT(modernize-avoid-c-arrays)

ONTOSIM_EMBED(ontosim_eco, ONTOSIM_ECO_FILE);  // NOLINT(modernize-avoid-c-arrays)

std::string_view ontosim::bundled_evidence_codes() { return {ontosim_eco_begin, ontosim_eco_end}; }
std::string_view ontosim::bundled_data_set() { return {ontosim_data_set_begin, ontosim_data_set_end}; }
std::string_view ontosim::bundled_families() { return {ontosim_families_begin, ontosim_families_end}; }

#else

std::string_view ontosim::bundled_evidence_codes() { return {}; }
std::string_view ontosim::bundled_data_set() { return {}; }
std::string_view ontosim::bundled_families() { return {}; }

#endif
