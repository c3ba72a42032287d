#include "report/outline.h"

#include <string.h>

#include "game/scanner.h"
#include "game/source.h"

enum { MAX_ITEMS = 50000 };

typedef struct {
  const Syntax *syntax;
  const Listing *listing;
  const int32_t *units; // the UTF-16 index of each byte
  Json *json;
} Outline;

static void report_children(const Outline *outline, const char *key, ItemId id) {
  json_array(outline->json, key);
  for (; id != NO_ITEM; id = outline->syntax->items.items[id].next)
    json_integer(outline->json, NULL, id);
  json_end_array(outline->json);
}

static void report_choice(const Outline *outline, const Item *item) {
  Json *json = outline->json;
  Scanner bars = {.source = outline->syntax->source, .at = item->bars};
  scanner_take_bars(&bars);
  for (Color player = BLACK; player <= WHITE; player++)
    report_children(outline, color_name(player), item->children[player]);
  json_array(json, "bars");
  json_integer(json, NULL, outline->units[item->bars]);
  json_integer(json, NULL, outline->units[bars.end]);
  json_end_array(json);
  json_bool(json, "braced", item->bracketed);
}

static void report_item(const Outline *outline, const Item *item) {
  static const char *const KINDS[] = {"atom", "choice", "sum", "negation", "name"};
  Json *json = outline->json;
  ItemKind kind = item->kind > ITEM_NAME ? ITEM_ATOM : item->kind;
  json_object(json, NULL);
  json_string(json, "kind", KINDS[kind]);
  json_integer(json, "start", outline->units[item->start]);
  json_integer(json, "end", outline->units[item->end]);
  listing_report_index(outline->listing, json, "node", item->game);
  if (kind == ITEM_CHOICE)
    report_choice(outline, item);
  else if (kind != ITEM_ATOM)
    report_children(outline, "children", item->children[0]);
  if (kind == ITEM_NAME)
    json_text(json, "name", outline->syntax->source + item->start,
              (size_t)(item->end - item->start));
  json_end_object(json);
}

void outline_report(const Notation *notation, const Listing *listing, Json *json) {
  const Syntax *syntax = &notation->syntax;
  if (syntax->items.count > MAX_ITEMS) return;
  size_t length = strlen(syntax->source);
  int32_t *units = memory_alloc(json->cx, length + 1, sizeof *units);
  if (!units) return;
  for (size_t at = 0; at < length; at++)
    units[at + 1] = units[at] + source_units(syntax->source[at]);
  Outline outline = {syntax, listing, units, json};
  json_object(json, "outline");
  json_array(json, "items");
  for (int i = 0; i < syntax->items.count; i++) report_item(&outline, &syntax->items.items[i]);
  json_end_array(json);
  json_array(json, "regions");
  for (int i = 0; i < notation->region_items.count; i++)
    json_integer(json, NULL, notation->region_items.items[i]);
  json_end_array(json);
  json_end_object(json);
  memory_free(json->cx, units);
}
