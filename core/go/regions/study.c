#include "go/regions/study.h"

#include "go/regions/packed_game.h"
#include "go/regions/zone_map.h"

enum { SEARCH_BYTES = 104 << 20 };
enum { TURN_NODES = 4000, STEADY_WIDTHS = 2, FIRST_LOOK_SHARE = 24, PROOF_SHARE = 3 };

static void bring_news(Inquiry *inquiry, ZoneGraph finding) {
  inquiry->latest = finding;
  inquiry->latest_game = NO_GAME;
  inquiry->has_news = finding.packed != NULL;
}

static void open_width(Study *study, Inquiry *inquiry, int width) {
  inquiry->width = width;
  inquiry->map = zone_map_draw(study->survey, inquiry->site.zones[width], study->area_rules);
  bring_news(inquiry, archive_find(study->archive, &inquiry->map));
}

bool study_begin(Study *study) {
  Context *cx = study->graph->cx;
  study->search_cx = context_new_child(cx, SEARCH_BYTES);
  SiteList sites = {0};
  if (!sites_find(cx, study->survey, &sites)) return false;
  for (int i = 0; i < sites.count; i++) {
    Inquiry inquiry = {.site = sites.items[i]};
    open_width(study, &inquiry, 0);
    int open = zone_open_points(&inquiry.map);
    if (open > ZONE_MAX_OPEN_POINTS)
      return context_fail(cx, "limit", "A zone may have at most %d open points. This one has %d.",
                          ZONE_MAX_OPEN_POINTS, open);
    if (!LIST_PUSH(cx, study->inquiries, inquiry)) return false;
  }
  return !context_failed(cx);
}

static bool is_widening(const Inquiry *inquiry) {
  return inquiry->width > 0 &&
         !set_within(inquiry->site.zones[inquiry->width], inquiry->reading.zone);
}

static ZoneProgress take_turn(Study *study, Inquiry *inquiry) {
  Context *cx = study->graph->cx;
  Context *search_cx = study->search_cx;
  // Most tables stay small, so together they may be promised more than there is.
  size_t bytes = SEARCH_BYTES / (study->inquiries.count / 2 + 1);
  if (!inquiry->search) inquiry->search = zone_search_new(search_cx, &inquiry->map, bytes);
  if (context_failed(search_cx)) return (ZoneProgress){0};

  bool is_short = study->inquiries.count > 1 && cx->slice_end - cx->nodes > TURN_NODES;
  search_cx->nodes = cx->nodes;
  search_cx->slice_end = is_short ? cx->nodes + TURN_NODES : cx->slice_end;
  ZoneProgress progress = zone_search_advance(inquiry->search);
  inquiry->nodes += search_cx->nodes - cx->nodes;
  cx->nodes = search_cx->nodes;
  return progress;
}

// NULL if the search has no graph, or there is no memory for it.
static const char *pack_graph(Study *study, const ZoneSearch *search) {
  Context *scratch = context_new_child(study->graph->cx, SIZE_MAX);
  if (!scratch) return NULL;
  Graph graph;
  graph_init(&graph, scratch);
  const char *packed = game_pack(study->graph->cx, &graph, zone_search_export(search, &graph));
  context_free_child(scratch);
  return packed;
}

static void search(Study *study, Inquiry *inquiry) {
  ZoneProgress progress = take_turn(study, inquiry);
  inquiry->done = context_failed(study->search_cx);
  // A graph from the archive stands until this search has got further than that one had.
  if (progress.revision <= inquiry->latest.progress.revision && !progress.finished) return;
  bring_news(inquiry, (ZoneGraph){pack_graph(study, inquiry->search), progress});
  if (inquiry->has_news)
    archive_keep(study->archive, &inquiry->map, inquiry->latest);
  else
    inquiry->done = true;
}

static bool same_stakes(Context *cx, const Thermograph *a, const Thermograph *b) {
  return rational_equal(a->move_value, b->move_value) &&
         rational_equal(rational_subtract(cx, a->stops[BLACK], a->stops[WHITE]),
                        rational_subtract(cx, b->stops[BLACK], b->stops[WHITE]));
}

static bool has_wider(const Inquiry *inquiry) {
  return inquiry->width + 1 < inquiry->site.width_count && inquiry->steady_widths < STEADY_WIDTHS;
}

static void move_on(Study *study, Inquiry *inquiry) {
  zone_search_free(inquiry->search);
  inquiry->search = NULL;
  inquiry->done = !has_wider(inquiry);
  if (!inquiry->done) open_width(study, inquiry, inquiry->width + 1);
}

static void adopt(Study *study, Inquiry *inquiry, const Thermograph *values) {
  // One endless cycle would leave a whole board without a count.
  if (values->endless && !set_any(study->survey->zone)) return;
  if (is_widening(inquiry) && inquiry->reading.values) {
    bool steady = same_stakes(study->graph->cx, values, inquiry->reading.values);
    inquiry->steady_widths = steady ? inquiry->steady_widths + 1 : 0;
  }
  inquiry->reading =
      (Reading){inquiry->site.zones[inquiry->width], inquiry->latest, inquiry->latest_game, values};
  study->revision++;
}

// An estimate for a wider zone says more than a proof for a narrower one, so proofs come last.
static void take_news(Study *study, Inquiry *inquiry) {
  if (inquiry->latest_game == NO_GAME)
    inquiry->latest_game = game_unpack(study->graph, inquiry->latest.packed);
  const Thermograph *values = thermograph_of(study->thermography, inquiry->latest_game);
  if (!values) return;
  adopt(study, inquiry, values);
  inquiry->has_news = false;
  if (inquiry->latest.progress.finished || has_wider(inquiry)) move_on(study, inquiry);
}

static bool awaits_first_look(const Inquiry *inquiry) {
  if (inquiry->done) return false;
  return !inquiry->reading.values || (inquiry->site.kind == SITE_ROOM && is_widening(inquiry));
}

// Lower is sooner. The first look at a site or a room gets more time than a proof, and that gets
// more than the rest.
static int64_t turn_order(const Inquiry *inquiry) {
  if (inquiry->has_news) return INT64_MIN;
  if (awaits_first_look(inquiry))
    return inquiry->nodes / FIRST_LOOK_SHARE - (inquiry->reading.values ? 0 : TURN_NODES);
  bool is_proved = inquiry->reading.finding.progress.proved && !is_widening(inquiry);
  return inquiry->nodes * (is_proved ? PROOF_SHARE : 1);
}

bool study_advance(Study *study) {
  int revision = study->revision;
  for (;;) {
    Inquiry *next = NULL;
    for (int i = 0; i < study->inquiries.count; i++) {
      Inquiry *inquiry = &study->inquiries.items[i];
      if (!inquiry->done && (!next || turn_order(inquiry) < turn_order(next))) next = inquiry;
    }
    if (!next) return true;
    if (context_paused(study->graph->cx)) return false;
    if (next->has_news)
      take_news(study, next);
    else if (study->revision != revision)
      return false;
    else
      search(study, next);
  }
}

bool study_stop(Study *study) {
  if (!study->search_cx) return false;
  context_free_child(study->search_cx);
  study->search_cx = NULL;
  for (int i = 0; i < study->inquiries.count; i++) study->inquiries.items[i].done = true;
  return true;
}

bool study_is_rough(const Study *study) {
  for (int i = 0; i < study->inquiries.count; i++)
    if (awaits_first_look(&study->inquiries.items[i])) return true;
  return false;
}

bool study_is_proved(const Study *study) {
  for (int i = 0; i < study->inquiries.count; i++)
    if (!study->inquiries.items[i].reading.finding.progress.proved) return false;
  return true;
}
