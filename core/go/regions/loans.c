#include "go/regions/loans.h"

#include <string.h>

// A zone that is done sooner is not worth the journey.
enum { LEAST_LOAN_NODES = 24000 };
// What must be left for the searches at home.
enum { SPARE_BYTES = 4 << 20 };
// In place of a borrower: the zone has come back unsolved, and is not lent again.
enum { RETURNED = -1 };

static Inquiry *lent_to(Study *study, int borrower) {
  for (int i = 0; i < study->inquiries.count; i++) {
    Inquiry *inquiry = &study->inquiries.items[i];
    if (!inquiry->done && inquiry->attempt.borrower == borrower) return inquiry;
  }
  return NULL;
}

// The most urgent of the hard zones, unless the study would be left with nothing to do.
static Inquiry *choose_loan(Study *study) {
  Inquiry *chosen = NULL;
  int at_home = 0;
  for (int i = 0; i < study->inquiries.count; i++) {
    Inquiry *inquiry = &study->inquiries.items[i];
    const Attempt *attempt = &inquiry->attempt;
    if (inquiry->done || attempt->borrower > 0) continue;
    at_home++;
    if (attempt->borrower == RETURNED || attempt->has_news || attempt->nodes < LEAST_LOAN_NODES)
      continue;
    if (!chosen || inquiry_rank(inquiry) < inquiry_rank(chosen)) chosen = inquiry;
  }
  return at_home > 1 ? chosen : NULL;
}

static bool make_room(Study *study, int borrower) {
  for (; study->borrowers < borrower; study->borrowers++) {
    if (memory_left(study->search_cx) < LOAN_BYTES + SPARE_BYTES) return false;
    for (Context *cx = study->search_cx; cx; cx = cx->parent) cx->memory.limit -= LOAN_BYTES;
  }
  return true;
}

const ZoneMap *loan_zone(Study *study, int borrower) {
  Inquiry *inquiry = lent_to(study, borrower);
  if (!inquiry) inquiry = choose_loan(study);
  if (!inquiry || !make_room(study, borrower)) return NULL;
  inquiry->attempt.borrower = borrower;
  return &inquiry->attempt.map;
}

void loan_hear(Study *study, int borrower, Finding finding) {
  Inquiry *inquiry = lent_to(study, borrower);
  if (!inquiry) return;
  Attempt *attempt = &inquiry->attempt;
  if (!attempt->is_away) inquiry_drop_search(inquiry);
  // A borrower gives up when its memory is full, and the study may have more.
  bool is_returned = finding.progress.finished && !(finding.packed && finding.progress.proved);
  attempt->is_away = !is_returned;
  if (is_returned) {
    attempt->borrower = RETURNED;
    finding.progress.finished = false;
  }
  if (!finding.packed || !finding_is_outdone(attempt->latest, finding.progress)) return;
  Context *cx = study->setting.graph->cx;
  finding.packed = memory_keep_copy(cx, finding.packed, strlen(finding.packed) + 1, 1);
  inquiry_hear(inquiry, &study->setting, finding);
}
