#include "game/source.h"

#include <string.h>

#include "base/memory.h"

enum { MAX_INPUT_BYTES = 4 << 20 };

static const struct {
  uint16_t first, last;
  char plain;
} FOLDS[] = {
    {'\t', '\t', ' '},     {'\n', '\n', '\n'},     {'\v', '\f', ' '},      {'\r', '\r', '\n'},
    {0x85, 0x85, '\n'},    {0xA0, 0xA0, ' '},      {0xA6, 0xA6, '|'},      {0xAD, 0xAD, ' '},
    {0x2000, 0x200F, ' '}, {0x2010, 0x2015, '-'},  {0x2019, 0x2019, '\''}, {0x2028, 0x2029, '\n'},
    {0x202A, 0x202F, ' '}, {0x2032, 0x2032, '\''}, {0x2044, 0x2044, '/'},  {0x205F, 0x2069, ' '},
    {0x2212, 0x2212, '-'}, {0x2215, 0x2215, '/'},  {0x2217, 0x2217, '*'},  {0x2223, 0x2223, '|'},
    {0x2502, 0x2502, '|'}, {0x3000, 0x3000, ' '},  {0x3001, 0x3001, ','},  {0xFE58, 0xFE58, '-'},
    {0xFE62, 0xFE62, '+'}, {0xFE63, 0xFE63, '-'},  {0xFEFF, 0xFEFF, ' '},
};

// The ASCII character that stands for one that is not printable ASCII, or 0 if it stays as it is.
static char plain_form(int32_t character) {
  if (character >= 0xFF01 && character <= 0xFF5E) return (char)(character - 0xFF01 + '!');
  for (size_t i = 0; i < sizeof FOLDS / sizeof FOLDS[0]; i++)
    if (character >= FOLDS[i].first && character <= FOLDS[i].last) return FOLDS[i].plain;
  return character < 0xA0 || character == 0xFFFD ? UNREADABLE : 0;
}

static int sequence_length(unsigned char lead) {
  return 1 + (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);
}

int32_t source_character(const char *text, int *length) {
  unsigned char lead = (unsigned char)text[0];
  *length = sequence_length(lead);
  int32_t character = *length == 1 ? lead : lead & (0x7F >> *length);
  for (int i = 1; i < *length; i++) character = character << 6 | (text[i] & 0x3F);
  return character;
}

// As source_character, for text that may be broken: a bad byte is one UNREADABLE character.
static int32_t checked_character(const char *text, size_t available, int *length) {
  static const int32_t LEAST[] = {0, 0, 0x80, 0x800, 0x10000};
  unsigned char lead = (unsigned char)text[0];
  int wanted = sequence_length(lead);
  bool whole = (size_t)wanted <= available && source_units(text[0]) > 0 && lead <= 0xF4;
  for (int i = 1; whole && i < wanted; i++) whole = source_units(text[i]) == 0;
  int32_t character = whole ? source_character(text, length) : -1;
  bool surrogate = character >= 0xD800 && character <= 0xDFFF;
  if (character >= LEAST[wanted] && character <= 0x10FFFF && !surrogate) return character;
  *length = 1;
  return UNREADABLE;
}

// A Japanese keyboard gives the long-vowel mark for a minus. It is a letter only after another.
static bool is_typed_minus(const char *text, int size, char before) {
  return size == sizeof "ー" - 1 && memcmp(text, "ー", (size_t)size) == 0 && (before & 0x80) == 0;
}

const char *source_fold(Context *cx, const char *text, size_t length) {
  if (length > MAX_INPUT_BYTES) {
    context_fail(cx, "limit", "The input is larger than the limit of 4 MB.");
    return NULL;
  }
  char *folded = memory_keep(cx, length + 1, 1);
  char *out = folded;
  bool in_comment = false;
  for (size_t at = 0; folded && at < length;) {
    int size = 1;
    char plain = text[at];
    if (plain < ' ' || plain >= UNREADABLE)
      plain = plain_form(checked_character(text + at, length - at, &size));
    if (!plain && is_typed_minus(text + at, size, out > folded ? out[-1] : ' ')) plain = '-';
    if (text[at] == '\r' && at + 1 < length && text[at + 1] == '\n') plain = ' ';
    in_comment = plain == '#' || (in_comment && plain != '\n');
    if (in_comment) plain = ' ';
    if (plain) {
      *out++ = plain;
      if (size == 4) *out++ = plain;
    } else {
      memcpy(out, text + at, (size_t)size);
      out += size;
    }
    at += (size_t)size;
  }
  return folded;
}

int source_cut(const char *text, int length, int limit) {
  if (length <= limit) return length;
  while (source_units(text[limit]) == 0) limit--;
  return limit;
}

void source_blame(Context *cx, const char *source, int offset) {
  Error *error = &cx->error;
  if (!context_failed(cx) || error->line > 0 || strcmp(error->code, "memory") == 0) return;
  error->line = error->column = 1;
  for (int at = 0; at < offset; at++) {
    error->line += source[at] == '\n';
    error->column = source[at] == '\n' ? 1 : error->column + source_units(source[at]);
  }
}
