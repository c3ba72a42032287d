// Each move's mean score is blended with its mean over the playouts that had it at any later time
// (RAVE, by Gelly and Silver). Scores are integers, so that every build makes the same choices.
#include "go/status/tree_search.h"

#include <string.h>

#include "base/list.h"

enum { UNIT = 4096, MOST_NODES = 200000, DEEPEST = 48 };
// A move starts out as if it had been tried this often, and is expanded after a few real tries.
enum { PRIOR_TRIES = 4, TRIES_TO_EXPAND = PRIOR_TRIES + 3 };
// The most tries that a move's mean at later times can stand for.
enum { MOST_LATER_WEIGHT = 300 };
// The bonus for a move that has been tried little, in per cent of the spread of the scores.
enum { CURIOSITY = 5, SPREAD_MEMORY = 32 };
// What a node of the budget pays for.
enum { CHILDREN_MADE_A_NODE = 4, CHILDREN_RATED_A_NODE = 24 };

typedef struct {
  int count;
  int mean; // for the mover, in UNITs of a point
} Average;

typedef struct {
  Average played, later;
  int first_child;
  int16_t child_count, move;
} Node;

struct TreeSearch {
  Context *cx;
  QuickBoard start;
  PointSet arena;
  Color starter;
  Random random;
  LIST(Node) nodes; // the root first
  int spread;       // the mean distance of a score from the root's
  Ownership ownership;
};

static void average_add(Average *average, int score) {
  average->mean += (score - average->mean) / ++average->count;
}

TreeSearch *tree_search_new(Context *cx, const Board *board, PointSet arena, Color starter) {
  TreeSearch *search = memory_alloc(cx, 1, sizeof *search);
  if (!search || !LIST_PUSH(cx, search->nodes, (Node){0})) return NULL;
  search->cx = cx;
  search->arena = arena;
  search->starter = starter;
  search->spread = UNIT;
  quick_init(&search->start, board, set_minus(board->points, arena));
  if (board->ko_banned == starter) search->start.ko = board->ko;
  return search;
}

// `promise` is 1 for a reflex, -1 for a move that gives stones away or passes, and else 0.
static void add_child(TreeSearch *search, int move, int expected, int promise) {
  Node child = {.played = {PRIOR_TRIES, expected + promise * search->spread / 2},
                .later = {PRIOR_TRIES, expected + search->spread / 2},
                .move = (int16_t)move};
  search->nodes.items[search->nodes.count++] = child;
}

static void expand(TreeSearch *search, int parent, const QuickBoard *quick, Color player) {
  int wanted = search->nodes.count + quick->vacant_count + 1;
  size_t growth = 2 * (size_t)wanted * sizeof(Node);
  if (wanted > MOST_NODES ||
      (wanted > search->nodes.capacity && memory_left(search->cx) < growth) ||
      !LIST_RESERVE(search->cx, search->nodes, wanted))
    return;
  Node *node = &search->nodes.items[parent];
  int expected = -node->played.mean;
  PointSet reflexes = policy_reflexes(quick, player, node->move);
  node->first_child = search->nodes.count;
  for (int i = 0; i < quick->vacant_count; i++) {
    int point = quick->vacant[i];
    MoveSense sense = policy_sense(quick, player, point);
    if (sense == MOVE_SENSELESS) continue;
    add_child(search, point, expected, sense == MOVE_RECKLESS ? -1 : set_has(&reflexes, point));
  }
  add_child(search, NOWHERE, expected, -1);
  node->child_count = (int16_t)(search->nodes.count - node->first_child);
}

static int square_root(int number) {
  int root = 0;
  for (int bit = 1 << 14; bit; bit >>= 1)
    if ((root + bit) * (root + bit) <= number) root += bit;
  return root;
}

static int blended_mean(const Node *node) {
  if (node->move == NOWHERE) return node->played.mean;
  int weight = node->later.count * MOST_LATER_WEIGHT / (node->later.count + MOST_LATER_WEIGHT);
  int64_t lead = (int64_t)(node->later.mean - node->played.mean) * weight;
  return node->played.mean + (int)(lead / (weight + node->played.count));
}

static int choose_child(const TreeSearch *search, const Node *parent) {
  int curiosity = search->spread / 100 * CURIOSITY * square_root(parent->played.count);
  int best = 0;
  int most = INT32_MIN;
  for (int i = parent->first_child; i < parent->first_child + parent->child_count; i++) {
    const Node *child = &search->nodes.items[i];
    int worth = blended_mean(child) + curiosity / (child->played.count + PRIOR_TRIES);
    if (worth <= most) continue;
    most = worth;
    best = i;
  }
  return best;
}

// Follows the tree, and leaves its nodes in `path`, from the root.
static void descend(TreeSearch *search, Playout *playout, int path[DEEPEST + 1], Context *budget) {
  path[0] = 0;
  while (playout->length < DEEPEST && playout->passes < 2) {
    int at = path[playout->length];
    const Node *node = &search->nodes.items[at];
    if (node->child_count == 0 && node->played.count >= TRIES_TO_EXPAND) {
      expand(search, at, &playout->quick, playout->player);
      budget->nodes += playout->quick.vacant_count / CHILDREN_MADE_A_NODE;
    }
    node = &search->nodes.items[at];
    if (node->child_count == 0) return;
    budget->nodes += node->child_count / CHILDREN_RATED_A_NODE;
    int child = path[playout->length + 1] = choose_child(search, node);
    playout_move(playout, search->nodes.items[child].move);
  }
}

// `score` is the starter's, who makes the moves of even number.
static void learn(TreeSearch *search, const Playout *playout, const int *path, int depth,
                  int score) {
  int8_t first_by[GRID_POINTS]; // the parity of the first move at each point, from `at` on
  memset(first_by, -1, sizeof first_by);
  Node *nodes = search->nodes.items;
  for (int at = playout->length; at >= 0; at--) {
    if (at < playout->length) first_by[playout->moves[at]] = (int8_t)(at % 2);
    if (at > depth) continue;
    Node *node = &nodes[path[at]];
    int own = at % 2 ? -score : score;
    average_add(&node->played, -own);
    for (int i = node->first_child; i < node->first_child + node->child_count; i++)
      if (first_by[nodes[i].move] == at % 2) average_add(&nodes[i].later, own);
  }
}

static void simulate(TreeSearch *search, Context *budget) {
  Playout playout;
  int path[DEEPEST + 1];
  playout_begin(&playout, &search->start, search->starter);
  descend(search, &playout, path, budget);
  int depth = playout.length;
  playout_finish(&playout, &search->random);
  budget->nodes += playout.length;
  int score = ownership_add(&search->ownership, &playout.quick, search->arena) * UNIT *
              color_sign(search->starter);
  int surprise = score + search->nodes.items[0].played.mean;
  if (search->nodes.items[0].played.count > 0)
    search->spread +=
        ((surprise < 0 ? -surprise : surprise) + UNIT - search->spread) / SPREAD_MEMORY;
  learn(search, &playout, path, depth, score);
}

bool tree_search_run(Context *budget, TreeSearch *search, int total) {
  for (int played; (played = search->nodes.items[0].played.count) < total;) {
    if (context_paused(budget)) return false;
    if (played == total - total / 4) memset(&search->ownership, 0, sizeof search->ownership);
    simulate(search, budget);
  }
  return true;
}

int tree_search_move(const TreeSearch *search) {
  const Node *root = search->nodes.items;
  const Node *best = NULL;
  for (int i = root->first_child; i < root->first_child + root->child_count; i++)
    if (!best || root[i].played.count > best->played.count) best = &root[i];
  return best ? best->move : NOWHERE;
}

const Ownership *tree_search_ownership(const TreeSearch *search) {
  return &search->ownership;
}
