#include "go/regions/study.h"

#include "go/regions/zone_map.h"

// Most tables stay small, so together they may be promised more than there is.
enum { MEGABYTE = 1 << 20, TABLE_MEGABYTES = 192 };
enum { TURN_NODES = 4000, STEADY_WIDTHS = 2 };

static void open_width(Study *study, Inquiry *inquiry, int width) {
  inquiry->width = width;
  inquiry->map = zone_map_draw(study->survey, inquiry->site.zones[width], study->area_rules);
  inquiry->latest = archive_find(study->archive, &inquiry->map, study->graph);
  inquiry->has_news = inquiry->latest.game != NO_GAME;
}

bool study_begin(Study *study) {
  Context *cx = study->graph->cx;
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

static void search(Study *study, Inquiry *inquiry) {
  Context *cx = study->graph->cx;
  size_t megabytes = TABLE_MEGABYTES / (study->inquiries.count + 1) + 1;

  if (!inquiry->search) inquiry->search = zone_search_new(cx, &inquiry->map, megabytes * MEGABYTE);
  if (!inquiry->search) return;

  int64_t slice_end = cx->slice_end;
  int64_t start = cx->nodes;
  if (study->inquiries.count > 1 && slice_end - start > TURN_NODES)
    cx->slice_end = start + TURN_NODES;
  ZoneProgress progress = zone_search_advance(inquiry->search);
  cx->slice_end = slice_end;
  inquiry->nodes += cx->nodes - start;

  // A graph from the archive stands until this search has got further than that one had.
  if (progress.revision <= inquiry->latest.progress.revision && !progress.finished) return;
  inquiry->latest = (ZoneGraph){zone_search_export(inquiry->search, study->graph), progress};
  inquiry->has_news = inquiry->latest.game != NO_GAME;
  if (inquiry->has_news)
    archive_keep(study->archive, &inquiry->map, study->graph, inquiry->latest);
  else if (inquiry->reading.values)
    inquiry->done = true;
  else
    context_fail(cx, "memory", "There is not enough memory to search a region.");
}

static bool same_stakes(Context *cx, const Thermograph *a, const Thermograph *b) {
  if (a->endless || b->endless) return a->endless == b->endless;
  return rational_equal(a->move_value, b->move_value) &&
         rational_equal(rational_subtract(cx, a->stops[BLACK], a->stops[WHITE]),
                        rational_subtract(cx, b->stops[BLACK], b->stops[WHITE]));
}

static void move_on(Study *study, Inquiry *inquiry) {
  if (inquiry->search) zone_search_free(inquiry->search);
  inquiry->search = NULL;
  inquiry->done = inquiry->width + 1 == inquiry->site.width_count ||
                  inquiry->steady_widths >= STEADY_WIDTHS || !inquiry->latest.progress.proved;
  if (!inquiry->done) open_width(study, inquiry, inquiry->width + 1);
}

// A wider zone replaces a narrower one once it is proved.
static void take_news(Study *study, Inquiry *inquiry) {
  ZoneProgress progress = inquiry->latest.progress;
  bool widening = is_widening(inquiry);
  if (!widening || progress.proved) {
    const Thermograph *values = thermograph_of(study->thermography, inquiry->latest.game);
    if (!values) return;
    if (widening) {
      bool steady = inquiry->site.kind == SITE_OPEN &&
                    same_stakes(study->graph->cx, values, inquiry->reading.values);
      inquiry->steady_widths = steady ? inquiry->steady_widths + 1 : 0;
    }
    inquiry->reading = (Reading){inquiry->site.zones[inquiry->width], inquiry->latest, values};
    study->revision++;
  }
  inquiry->has_news = false;
  bool has_wider =
      inquiry->width + 1 < inquiry->site.width_count && inquiry->steady_widths < STEADY_WIDTHS;
  if (progress.finished || (progress.proved && has_wider)) move_on(study, inquiry);
}

// Lower is sooner. A first reading comes before a proof, and that gets more time than the rest.
static int64_t turn_order(const Inquiry *inquiry) {
  if (inquiry->has_news) return INT64_MIN;
  if (!inquiry->reading.values) return inquiry->nodes - INT64_MAX;
  return inquiry->nodes * (inquiry->reading.finding.progress.proved ? 3 : 1);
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

bool study_is_read(const Study *study) {
  for (int i = 0; i < study->inquiries.count; i++)
    if (!study->inquiries.items[i].reading.values) return false;
  return true;
}

bool study_is_proved(const Study *study) {
  for (int i = 0; i < study->inquiries.count; i++)
    if (!study->inquiries.items[i].reading.finding.progress.proved) return false;
  return true;
}
