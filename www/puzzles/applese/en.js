// The examples and lessons of water and fire, in English.

export const english = {
  welcome:
    "Applese starts as water on S. Pools need water, lava needs fire, and an item lets it switch. New to this? {lessons}",
  "welcome.lessons": "Take five short lessons",
  "example.sample": "The problem's sample",
  "example.sample.note":
    "Applese detours to the item at the bottom left to become fire, then turns back into water for the last pool.",
  "example.rooms": "Rooms",
  "example.rooms.note": "Watch each item start a new wave in the fire layer, one tick after water arrives.",
  "example.backtrack": "There and back",
  "example.backtrack.note":
    "The item is behind the start, so the route crosses the same cells twice, once as each element.",
  "example.shortcut": "Is the switch worth it?",
  "example.shortcut.note":
    "Water can go the long way round. Paying 1 to become fire wins; wall off the item and see.",
  "example.relay": "Relay",
  "example.relay.note":
    "Bands of lava and pool force switch after switch. The timeline shows the queue changing element.",
  "example.locked": "No way through",
  "example.locked.note": "The queue runs dry and the answer is -1. Ask “Why?” beside the answer.",
  "example.islands": "Switch after switch",
  "example.islands.note":
    "Neither element gets far alone. Each item that one wave reaches starts a wave of the other.",
  "example.crossing": "As large as the judge's",
  "example.crossing.note":
    "10,000 cells, in two layers. The wave stalls at the terrain until it finds an item.",
  "lesson.wave.question": "Which state is taken next?",
  "lesson.wave.hint": "A plain queue hands out its oldest state: the leftmost in the strip.",
  "lesson.wave.reason": "It had waited longest, so no state has an earlier time.",
  "lesson.twice.question": "Which state is taken next? Mind its element.",
  "lesson.twice.hint": "A cell that water has visited is still new to fire.",
  "lesson.twice.reason": "Water was here before, but as fire it is a new state.",
  "lesson.breaks.question": "Which state should be taken next, to keep to the order of time?",
  "lesson.breaks.hint": "Look for the least time in the queue, wherever it stands.",
  "lesson.breaks.reason": "The plain queue took a later time first. That is its bug.",
  "lesson.fixes.question": "Which state does the priority queue take next?",
  "lesson.fixes.hint": "The least time, and of equal times the one that was queued first.",
  "lesson.fixes.reason": "The state that cost 2 has to wait its turn.",
  "lesson.astar.question": "Which state does A* take next?",
  "lesson.astar.hint": "In A*'s strip, the least sum of time and estimate comes first.",
  "lesson.astar.reason": "No state in the queue has a smaller sum of time and estimate.",
  "lesson.return": "Reset this lesson",
  "lesson.changed": "This is no longer the lesson's maze or algorithm.",
  "lesson.wave": "A plain wave",
  "lesson.wave.text":
    "Press Play. The queue hands out every cell at time 1, then every cell at time 2, and so on, so T is first taken at its least time. With no item here, Applese stays water and the fire layer stays empty.",
  "lesson.twice": "Why a cell is visited twice",
  "lesson.twice.text":
    "The item is behind S, so the route goes there as water and comes back over the same cells as fire. What matters is where you are and what you are. That is why visited needs a third index: seen[row][col][element].",
  "lesson.breaks": "Why +2 breaks a plain queue",
  "lesson.breaks.text":
    "Many solutions enter an item and switch in one move that costs 2. Step forward and read the queue: a later time now gets ahead of an earlier one. Use “Where it goes wrong” to see the damage.",
  "lesson.fixes": "Two ways to fix it",
  "lesson.fixes.text":
    "Keep the +2 move and use a priority queue, which always hands out the least time. Or keep the plain queue and make the switch a move of its own, so that every move costs 1. Both give the right answer.",
  "lesson.astar": "What A* saves",
  "lesson.astar.text":
    "A* adds an estimate of the time still to go, so it leans towards T. The estimate is never too high, so the answer is the same. Press Play, and compare the states visited.",
  "solutions.intro":
    "A plain queue, with the switch as a move of its own. Each reads the judge's input and prints the answer.",
  "style.mixed": "Mixed terrain",
  "style.corridors": "Corridors",
  "style.caves": "Caves",
  "style.bands": "Bands of pool and lava",
  "help.credit": "The puzzle is “Applese走迷宫”, from Nowcoder's 2019 winter algorithm camp, round 4.",
};
