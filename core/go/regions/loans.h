// Lends the hardest zones of a study to searches on other threads.
//
// A study never waits for a loan. It goes on with a zone until the borrower is heard from, and
// comes back to it when it has nothing else to do, so a slow or lost borrower costs only speed.
#ifndef YOSE_GO_REGIONS_LOANS_H
#define YOSE_GO_REGIONS_LOANS_H

#include "go/regions/study.h"

// What a borrower may use for its search. The study's own memory shrinks by as much.
enum { LOAN_BYTES = 16 << 20 };

// The zone that a borrower should be searching now, or NULL. Borrowers are numbered from 1.
const ZoneMap *loan_zone(Study *study, int borrower);

// Takes what the borrower has found of that zone so far. The text is copied.
void loan_hear(Study *study, int borrower, Finding finding);

#endif
