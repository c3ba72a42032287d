#include "go/regions/archive.h"

#include <string.h>

struct Archive {
  Context *cx;
  Interner maps;
  LIST(Finding) findings;
};

Archive *archive_open(Context *cx, Archive *archive) {
  size_t limit = cx->memory.limit;
  if (archive && !context_failed(cx) && memory_left(cx) > limit / 4) return archive;
  context_release(cx);
  context_init(cx, limit);
  archive = memory_keep(cx, 1, sizeof *archive);
  if (archive) archive->cx = cx;
  return archive;
}

static bool is_usable(const Archive *archive) {
  return archive && !context_failed(archive->cx);
}

Finding archive_find(const Archive *archive, const ZoneMap *map) {
  int index = is_usable(archive) ? interner_find(&archive->maps, map, sizeof *map) : NOT_INTERNED;
  return index == NOT_INTERNED ? (Finding){0} : archive->findings.items[index];
}

void archive_keep(Archive *archive, const ZoneMap *map, Finding finding) {
  if (!is_usable(archive)) return;
  Context *cx = archive->cx;
  finding.packed = memory_keep_copy(cx, finding.packed, strlen(finding.packed) + 1, 1);
  int index = interner_add(cx, &archive->maps, map, sizeof *map);
  if (index == archive->findings.count)
    (void)LIST_PUSH(cx, archive->findings, finding);
  else if (!context_failed(cx))
    archive->findings.items[index] = finding;
}
