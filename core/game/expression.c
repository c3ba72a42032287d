// Recursive descent, from the loosest binding to the tightest: bars, commas, + and -, signs.
#include <string.h>

#include "game/parser.h"
#include "game/source.h"

// A level of the tree can take a turn of the recursion for its braces, its bar and a parenthesis.
enum { MAX_DEPTH = 3 * MAX_NESTING + 1, ANY_BARS = INT32_MAX };

static ItemId read_bars(Parser *parser, int limit);
static ItemId read_signed(Parser *parser);

static Item *item_at(const Parser *parser, ItemId id) {
  return &parser->syntax->items.items[id];
}

static bool failed(const Parser *parser) {
  return context_failed(parser->scanner.cx);
}

static bool deepen(Parser *parser) {
  if (++parser->depth <= MAX_DEPTH && parser->braces <= MAX_NESTING &&
      parser->parentheses <= MAX_NESTING)
    return true;
  syntax_fail_nesting(parser->scanner.cx);
  source_blame(parser->scanner.cx, parser->scanner.source, parser->scanner.end - 1);
  return false;
}

static bool take_plus_minus(Scanner *scanner) {
  return scanner_take(scanner, "±") || scanner_take(scanner, "+-");
}

static bool at_end_of_list(Parser *parser) {
  char next = parser_peek(parser);
  Scanner ahead = parser->scanner;
  return !next || strchr("});\n", next) || scanner_take_bars(&ahead) > 0 ||
         parser_at_definition(parser);
}

static void close_bracket(Parser *parser, int start) {
  char next = parser_peek(parser);
  if (scanner_take(&parser->scanner, parser->scanner.source[start] == '{' ? "}" : ")")) return;
  if (next == '}' || next == ')')
    parser_fail(parser, parser->scanner.at, "This %.*s does not match the bracket that is open.");
  else if (at_end_of_list(parser))
    parser_fail(parser, start, "This %.*s is never closed.");
  else
    parser_fail_unexpected(parser);
}

static ItemId read_bracketed(Parser *parser) {
  int start = parser->scanner.at;
  bool is_brace = parser->scanner.source[start] == '{';
  int *open = is_brace ? &parser->braces : &parser->parentheses;
  scanner_advance(&parser->scanner, 1);
  ++*open;
  ItemId id = read_bars(parser, ANY_BARS);
  close_bracket(parser, start);
  --*open;
  if (failed(parser)) return NO_ITEM;
  Item *item = id == NO_ITEM ? NULL : item_at(parser, id);
  bool has_bars = item && item->kind == ITEM_CHOICE && !item->bracketed;
  if (!has_bars && (is_brace || !item || item->next != NO_ITEM))
    return parser_fail(
        parser, start,
        "These brackets need a bar between Black's options and White's, as in {3|-1}.");
  if (has_bars || (item->kind == ITEM_SUM && !item->bracketed)) {
    item->bracketed = true;
    item->start = start;
    item->end = parser->scanner.end;
  }
  return id;
}

// The child of a name is the name's number, until every definition has been read.
static ItemId read_name(Parser *parser) {
  Scanner *scanner = &parser->scanner;
  int start = scanner->at;
  int name = parser_find_name(parser);
  if (name != NOT_INTERNED) {
    scanner_advance(scanner, scanner_name_length(scanner));
    return parser_add(parser, ITEM_NAME, start, name);
  }
  bool tiny = scanner_take(scanner, "tiny") || scanner_take(scanner, "Tiny");
  bool miny = !tiny && (scanner_take(scanner, "miny") || scanner_take(scanner, "Miny"));
  if ((!tiny && !miny) || parser_peek(parser) != '(')
    return parser_fail(parser, start, "The name \"%.*s\" is not defined.");
  ItemId operand = read_bracketed(parser);
  return parser_add(parser, tiny ? ITEM_TINY : ITEM_MINY, start, operand);
}

static ItemId read_switch(Parser *parser, int start) {
  ItemId operand = deepen(parser) ? read_signed(parser) : NO_ITEM;
  parser->depth--;
  return parser_add(parser, ITEM_SWITCH, start, operand);
}

// NO_ITEM without a failure if a sign stands here.
static ItemId read_operand(Parser *parser) {
  Scanner *scanner = &parser->scanner;
  if (at_end_of_list(parser) || parser_peek(parser) == ',')
    return parser_fail(parser, scanner->end, "A score or a tree is missing here.");
  char next = parser_peek(parser);
  int start = scanner->at;
  if (next == '{' || next == '(') return read_bracketed(parser);
  if (take_plus_minus(scanner)) return read_switch(parser, start);
  ItemId atom = parser_read_atom(parser);
  if (atom != NO_ITEM || next == '+' || next == '-') return atom;
  return scanner_name_length(scanner) > 0 ? read_name(parser) : parser_fail_unexpected(parser);
}

static ItemId read_signed(Parser *parser) {
  parser_peek(parser);
  int start = parser->scanner.at;
  bool negative = false;
  ItemId operand = NO_ITEM;
  while ((operand = read_operand(parser)) == NO_ITEM && !failed(parser)) {
    negative ^= parser_peek(parser) == '-';
    scanner_advance(&parser->scanner, 1);
  }
  return negative ? parser_add(parser, ITEM_NEGATION, start, operand) : operand;
}

// The next term with its sign, or NO_ITEM. A line that ends in a sign goes on below.
static ItemId read_further_term(Parser *parser) {
  Scanner *scanner = &parser->scanner;
  char sign = parser_peek(parser);
  int start = scanner->at;
  if (take_plus_minus(scanner)) return read_switch(parser, start);
  if (sign != '+' && sign != '-') return NO_ITEM;
  scanner_advance(scanner, 1);
  scanner_skip(scanner, " \n");
  ItemId term = read_signed(parser);
  return sign == '-' ? parser_add(parser, ITEM_NEGATION, start, term) : term;
}

static ItemId read_sum(Parser *parser) {
  parser_peek(parser);
  int start = parser->scanner.at;
  ItemId first = read_signed(parser);
  ItemId last = first;
  for (ItemId term = 0; !failed(parser) && (term = read_further_term(parser)) != NO_ITEM;
       last = term)
    item_at(parser, last)->next = term;
  return last == first ? first : parser_add(parser, ITEM_SUM, start, first);
}

// The head of a list of options, which may be empty.
static ItemId read_options(Parser *parser) {
  bool in_brackets = parser->braces + parser->parentheses > 0;
  if (at_end_of_list(parser) || (!in_brackets && parser_peek(parser) == ',')) return NO_ITEM;
  ItemId first = read_sum(parser);
  for (ItemId last = first; in_brackets && parser_peek(parser) == ',';) {
    scanner_advance(&parser->scanner, 1);
    ItemId option = read_sum(parser);
    item_at(parser, last)->next = option;
    last = option;
  }
  return first;
}

// Options joined by runs of fewer than `limit` bars. Without any bar, the head of the list.
static ItemId read_bars(Parser *parser, int limit) {
  if (!deepen(parser)) return NO_ITEM;
  parser_peek(parser);
  int start = parser->scanner.at;
  ItemId left = read_options(parser);
  for (int last_width = 0; parser_peek(parser);) {
    Scanner ahead = parser->scanner;
    int bars = ahead.at;
    int width = scanner_take_bars(&ahead);
    if (width == 0 || width >= limit) break;
    if (width == last_width)
      return parser_fail(parser, bars,
                         "These bars are ambiguous. Add braces, as in {1|{2|3}}, or give the main "
                         "split more bars, as in {1||2|3}.");
    last_width = width;
    parser->scanner = ahead;
    ItemId right = read_bars(parser, width);
    left = parser_add(parser, ITEM_CHOICE, start, left);
    if (left == NO_ITEM) break;
    item_at(parser, left)->children[WHITE] = right;
    item_at(parser, left)->bars = bars;
  }
  parser->depth--;
  return left;
}

ItemId parser_read_expression(Parser *parser) {
  ItemId id = read_bars(parser, ANY_BARS);
  if (id != NO_ITEM) return id;
  char next = parser_peek(parser);
  return next == '}' || next == ')' ? parser_fail_unexpected(parser) : read_operand(parser);
}
