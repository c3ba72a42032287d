// A libFuzzer target for boards. Besides the sanitizers' checks, a score that is proved must come
// out again with the colours swapped and the board flipped.
//
// The input is a header, a byte for each point, and then text: either moves or a field's value.
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#include "fuzz/requests.h"

enum { SIZES, SIDES, TERMS, TEXT_FIELD, HEADER_BYTES };
enum { LARGEST = 8, LIST_SIZE = 4 * LARGEST * LARGEST, MOST_MOVES = 40 };

typedef struct {
  const uint8_t *header, *points, *text;
  int width, height, text_length;
  bool is_swapped;
} Sample;

static void set_digit(YoseEngine *engine, const char *name, int digit) {
  yose_set(engine, name, (char[]){(char)('0' + digit)}, 1);
}

static int column_of(const Sample *sample, int point) {
  int column = point % sample->width;
  return sample->is_swapped ? sample->width - 1 - column : column;
}

static char *write_step(const Sample *sample, char *out, const char *letters, int color,
                        int point) {
  bool is_pass = point >= sample->width * sample->height;
  *out++ = letters[color ^ sample->is_swapped];
  *out++ = (char)(is_pass ? '.' : 'a' + column_of(sample, point));
  *out++ = (char)(is_pass ? '.' : 'a' + point / sample->width);
  return out;
}

static void set_steps(YoseEngine *engine, const Sample *sample, int moves) {
  char steps[3 * (LARGEST * LARGEST + MOST_MOVES)];
  char *out = steps;
  int count = sample->width * sample->height;
  for (int point = 0; point < count; point++)
    if (sample->points[point] % 3 != 2)
      out = write_step(sample, out, "bw", sample->points[point] % 3, point);
  for (int i = 0; i < moves && i < MOST_MOVES; i++)
    out = write_step(sample, out, "BW", i % 2, sample->text[i] % (count + 1));
  yose_set(engine, "steps", steps, (size_t)(out - steps));
}

// Lists the points whose byte has `mark` in its top bits.
static void set_points(YoseEngine *engine, const Sample *sample, const char *name, int mark) {
  char list[LIST_SIZE];
  char *out = list;
  for (int point = 0; point < sample->width * sample->height; point++) {
    if (sample->points[point] >> 5 != mark) continue;
    if (out > list) *out++ = ',';
    *out++ = (char)('A' + column_of(sample, point));
    *out++ = (char)('0' + sample->height - point / sample->width);
  }
  if (out > list) yose_set(engine, name, list, (size_t)(out - list));
}

static void set_terms(YoseEngine *engine, const Sample *sample) {
  static const char *const COLORS[] = {"black", "white"};
  static const char *const SIDE_LETTERS[] = {"trbl", "tlbr"};
  int terms = sample->header[TERMS];
  char open[4];
  size_t length = 0;
  for (int side = 0; side < 4; side++)
    if (sample->header[SIDES] >> side & 1) open[length++] = SIDE_LETTERS[sample->is_swapped][side];
  yose_set(engine, "open", open, length);
  set_digit(engine, "width", sample->width);
  set_digit(engine, "height", sample->height);
  set_text(engine, "komi", "0");
  set_text(engine, "toPlay", COLORS[(terms & 1) ^ sample->is_swapped]);
  set_text(engine, "rules", terms & 2 ? "area" : "territory");
  if (terms & 4) set_text(engine, "komaster", COLORS[(terms >> 3 & 1) ^ sample->is_swapped]);
  if (terms & 16) set_points(engine, sample, "zone", 4);
  if (terms & 32) set_points(engine, sample, "alive", 5);
  if (terms & 64) set_points(engine, sample, "dead", 6);
  if (terms & 128)
    set_points(engine, sample, sample->is_swapped ? "whiteTerritory" : "blackTerritory", 7);
}

// NULL if the text is moves.
static const char *text_field(const Sample *sample) {
  static const char *const FIELDS[] = {"steps", "zone",  "dead", "komi",     "width", "open",
                                       "row",   "gotes", "task", "handicap", "played"};
  size_t index = sample->header[TEXT_FIELD];
  return index < sizeof FIELDS / sizeof FIELDS[0] ? FIELDS[index] : NULL;
}

static const char *answer_board(YoseEngine *engine, const Sample *sample, const char *task) {
  const char *field = text_field(sample);
  begin_request(engine, task, "30000");
  set_terms(engine, sample);
  set_steps(engine, sample, field ? 0 : sample->text_length);
  if (field) yose_set(engine, field, (const char *)sample->text, (size_t)sample->text_length);
  return finish_request(engine);
}

// Returns false unless the answer has a proved score.
static bool read_proved_score(const char *answer, double *score) {
  static const char KEY[] = "\"score\":\"";
  static const char PROVED[] = "\",\"certainty\":\"proved\"";
  const char *advice = strstr(answer, "\"advice\":");
  const char *key = advice ? strstr(advice, "\"score\":") : NULL;
  if (!key || strncmp(key, KEY, strlen(KEY)) != 0) return false;
  char *end = NULL;
  *score = strtod(key + strlen(KEY), &end);
  if (*end == '/') *score /= strtod(end + 1, &end);
  return strncmp(end, PROVED, strlen(PROVED)) == 0;
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (size < HEADER_BYTES) return 0;
  Sample sample = {.header = data,
                   .points = data + HEADER_BYTES,
                   .width = 1 + data[SIZES] % LARGEST,
                   .height = 1 + data[SIZES] / LARGEST % LARGEST};
  sample.text_length = (int)size - HEADER_BYTES - sample.width * sample.height;
  YoseEngine *engine = sample.text_length < 0 ? NULL : yose_engine_new();
  if (!engine) return 0;
  sample.text = data + size - sample.text_length;
  answer_board(engine, &sample, "replay");
  double score = 0;
  double swapped = 0;
  if (read_proved_score(answer_board(engine, &sample, "board"), &score) && !text_field(&sample)) {
    sample.is_swapped = true;
    if (read_proved_score(answer_board(engine, &sample, "board"), &swapped) && swapped != -score)
      abort();
  }
  yose_engine_free(engine);
  return 0;
}
