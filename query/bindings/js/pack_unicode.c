/* Prints a utf8proc_data.c that takes half as many bytes gzipped.
 *
 * It keeps what Ladder uses: categories, lower case, NFC and NFD. The rest is blanked, so case
 * folding, upper case and the compatibility forms DO NOT WORK in WebAssembly. Each table is stored
 * as the differences down its columns, and restored when the module starts. */

#if defined(PACK_UNICODE)

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define const /* So that the tables may be changed. */
#include <utf8proc.c>
#undef const

#define ROWS(table) (sizeof(table) / sizeof *(table))

/* Blanks each unit of the sequences that can be no part of a lower case or a canonical form. */
static void blank_sequences(void) {
  static bool needed[0x110000];
  for (int32_t letter = 0; letter < 0x110000; ++letter) {
    int32_t parts[32];
    const ssize_t size = utf8proc_decompose_char(letter, parts, 32, UTF8PROC_DECOMPOSE, NULL);
    if (size > 1 || parts[0] != letter) {
      needed[letter] = true; /* A step on the way, perhaps. */
      for (ssize_t i = 0; i < size; ++i) needed[parts[i]] = true;
    }
    const bool has_lower_case = utf8proc_get_property(letter)->lowercase_seqindex != UINT16_MAX;
    if (has_lower_case) needed[utf8proc_tolower(letter)] = true; /* It may be the letter itself. */
  }
  for (size_t i = 0; i < ROWS(utf8proc_sequences); ++i) {
    const uint16_t unit = utf8proc_sequences[i];
    const bool is_length_or_surrogate = unit < 32 || (unit & 0xF800) == 0xD800;
    if (!needed[unit] && !is_length_or_surrogate) utf8proc_sequences[i] = 0;
  }
}

static void blank_properties(void) {
  for (size_t i = 0; i < ROWS(utf8proc_properties); ++i) {
    utf8proc_property_t* const row = &utf8proc_properties[i];
    row->bidi_class = row->bidi_mirrored = row->charwidth = row->boundclass = 0;
    row->casefold_seqindex = row->uppercase_seqindex = row->titlecase_seqindex = UINT16_MAX;
    if (row->decomp_type != 0) row->decomp_seqindex = UINT16_MAX;
  }
}

static void pack(const char* type, const char* name, const void* table, size_t rows, size_t units) {
  printf("#undef %s\nstatic %s %s[%zu];\n", name, type, name, rows);
  printf("_Static_assert(sizeof(%s) == %zu, \"The layouts differ\");\n", type, 2 * units);
  printf("static const uint16_t packed_%s[] = {", name);
  for (size_t column = 0; column < units; ++column) {
    uint16_t above = 0;
    for (size_t row = 0; row < rows; ++row) {
      uint16_t unit = 0;
      memcpy(&unit, (const char*)table + 2 * (row * units + column), 2);
      printf("%u,", (uint16_t)(unit - above));
      above = unit;
    }
  }
  printf("};\n__attribute__((constructor(101))) static void unpack_%s(void) {\n", name);
  printf("  unpack(packed_%s, (char*)%s, %zu, %zu);\n}\n", name, name, rows, units);
}

#define PACK(type, table) pack(#type, #table, table, ROWS(table), sizeof(type) / 2)

int main(void) {
  blank_sequences();
  blank_properties();
  puts(
      "#define utf8proc_sequences plain_sequences\n"
      "#define utf8proc_stage2table plain_stage2table\n"
      "#define utf8proc_properties plain_properties\n"
      "#include \"plain_data.c\"\n"
      "static void unpack(const uint16_t* packed, char* table, size_t rows, size_t units) {\n"
      "  for (size_t column = 0; column < units; ++column) {\n"
      "    uint16_t unit = 0;\n"
      "    for (size_t row = 0; row < rows; ++row) {\n"
      "      unit += *packed++;\n"
      "      __builtin_memcpy(table + 2 * (row * units + column), &unit, 2);\n"
      "    }\n"
      "  }\n"
      "}");
  PACK(utf8proc_uint16_t, utf8proc_sequences);
  PACK(utf8proc_uint16_t, utf8proc_stage2table);
  PACK(utf8proc_property_t, utf8proc_properties);
  return 0;
}

#endif
