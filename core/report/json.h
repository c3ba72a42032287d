// Writes JSON. Commas look after themselves. `key` is NULL inside an array and at the top.
#ifndef YOSE_REPORT_JSON_H
#define YOSE_REPORT_JSON_H

#include "base/list.h"
#include "number/rational.h"

typedef struct {
  Context *cx;
  LIST(char) text; // ends with a NUL that is not counted
  bool needs_comma;
} Json;

void json_object(Json *json, const char *key);
void json_end_object(Json *json);
void json_array(Json *json, const char *key);
void json_end_array(Json *json);

void json_null(Json *json, const char *key);
void json_bool(Json *json, const char *key, bool value);
void json_integer(Json *json, const char *key, int64_t value);
// Rounded to four decimals. Null if it is not a number or beyond 10^14.
void json_decimal(Json *json, const char *key, double value);
// An exact value, as a string such as "-7/2".
void json_rational(Json *json, const char *key, Rational value);
// The same, or null for NULL.
void json_optional(Json *json, const char *key, const Rational *value);
void json_string(Json *json, const char *key, const char *text);
void json_text(Json *json, const char *key, const char *text, size_t length);

#endif
