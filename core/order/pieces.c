#include "order/pieces.h"

#include <stdlib.h>

// Adds a piece, or removes its negative.
static void position_add(const Pieces *pieces, Position *position, PieceId piece) {
  if (!LIST_RESERVE(pieces->cx, *position, position->count + 1)) return;
  PieceId *items = position->items;
  PieceId negative = pieces->pieces.items[piece].negative;
  PieceId higher = negative > piece ? negative : piece;
  int at = position->count;
  while (at > 0 && items[at - 1] > higher) at--;
  if (at > 0 && items[at - 1] == negative) {
    for (; at < position->count; at++) items[at - 1] = items[at];
    position->count--;
    return;
  }
  for (int i = position->count++; i > at; i--) items[i] = items[i - 1];
  items[at] = piece;
}

static int compare_pieces(const void *a, const void *b) {
  return *(const PieceId *)a - *(const PieceId *)b;
}

void position_tidy(const Pieces *pieces, Position *position) {
  int count = position->count;
  if (count < 2) return;
  qsort(position->items, (size_t)count, sizeof(PieceId), compare_pieces);
  position->count = 0;
  for (int i = 0; i < count; i++) position_add(pieces, position, position->items[i]);
}

void position_add_bundle(const Pieces *pieces, Position *position, Bundle bundle, int sign) {
  for (int i = 0; i < bundle.count; i++) {
    PieceId piece = bundle.items[i];
    position_add(pieces, position, sign > 0 ? piece : pieces->pieces.items[piece].negative);
  }
}

void position_add_move(const Pieces *pieces, Position *position, const PieceMove *move, int sign) {
  position_add_bundle(pieces, position, (Bundle){&move->from, 1}, -sign);
  position_add_bundle(pieces, position, move->leaves, sign);
}

Scaled bundle_residue(const Pieces *pieces, Bundle bundle, Scaled *grid) {
  Scaled residue = 0;
  for (int i = 0; i < bundle.count; i++) {
    const Piece *piece = &pieces->pieces.items[bundle.items[i]];
    *grid = scaled_gcd(*grid, piece->grid);
    residue += piece->residue;
  }
  return residue;
}
