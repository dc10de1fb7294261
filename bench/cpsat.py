"""Answers one question about each puzzle on standard input with OR-Tools CP-SAT.

Prints a JSON object for each puzzle. Only the time inside the solver is counted,
not Python's start-up or the building of the model.
"""

import json
import sys
import time

from ortools.sat.python import cp_model


class Counter(cp_model.CpSolverSolutionCallback):
    """Collects grids, as CP-SAT repeats one for each setting of an automaton's inner variables."""

    def __init__(self, cells, limit):
        super().__init__()
        self.cells = cells
        self.limit = limit  # None for all
        self.grids = set()

    def on_solution_callback(self):
        self.grids.add(tuple(self.Value(cell) for cell in self.cells))
        if len(self.grids) == self.limit:
            self.StopSearch()


def add_pair(model, a, b, allowed, values):
    """Uses a linear constraint where there is one, as a person would."""
    if allowed == [[x, y] for x in values for y in values if x < y]:
        model.Add(a < b)
    elif allowed == [[x, x] for x in values]:
        model.Add(a == b)
    elif a is b:
        with_itself = [x for x, y in allowed if x == y]
        model.AddLinearExpressionInDomain(a, cp_model.Domain.FromValues(with_itself))
    else:
        model.AddAllowedAssignments([a, b], allowed)


def build(puzzle):
    model = cp_model.CpModel()
    largest = puzzle["MaxValue"]
    cells = []
    for clue in puzzle["Clues"]:
        low, high = (clue, clue) if clue else (1, largest)
        cells.append(model.NewIntVar(low, high, ""))
    for group in puzzle["Distinct"] or []:
        model.AddAllDifferent([cells[i] for i in group])
    for line in puzzle["Sums"] or []:
        model.Add(sum(weight * cells[i] for weight, i in line["Terms"]) == line["Total"])
    for pairs in puzzle["Pairs"] or []:
        for a, b in pairs["Cells"]:
            add_pair(model, cells[a], cells[b], pairs["Allowed"], range(1, largest + 1))
    for automaton in puzzle["Automata"] or []:
        if not automaton["Final"]:
            model.AddBoolOr([])
        elif automaton["Cells"]:
            line = [cells[i] for i in automaton["Cells"]]
            model.AddAutomaton(line, 0, automaton["Final"], automaton["Transitions"])
    return model, cells


def verdict(count):
    if count == 0:
        return "none"
    return "unique" if count == 1 else "multiple"


def answer(question, puzzle, seconds):
    model, cells = build(puzzle)
    solver = cp_model.CpSolver()
    counter = None
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = seconds
    if question == "solve":
        model.AddDecisionStrategy(cells, cp_model.CHOOSE_FIRST, cp_model.SELECT_MIN_VALUE)
        solver.parameters.search_branching = cp_model.FIXED_SEARCH
        solver.parameters.keep_all_feasible_solutions_in_presolve = True
    elif question != "any":
        solver.parameters.enumerate_all_solutions = True
        counter = Counter(cells, 2 if question == "unique" else None)
    start = time.perf_counter()
    status = solver.Solve(model, counter)
    result = {"Seconds": time.perf_counter() - start}
    if result["Seconds"] >= seconds or status == cp_model.UNKNOWN:
        result["Status"] = "timeout"
    elif counter:
        result["Status"] = verdict(len(counter.grids))
        result["Count"] = len(counter.grids)
    elif status == cp_model.INFEASIBLE:
        result["Status"] = "none"
    else:
        result["Status"] = "solved"
        result["Solution"] = [[solver.Value(cell) for cell in cells]]
    return result


for text in sys.stdin:
    print(json.dumps(answer(sys.argv[1], json.loads(text), float(sys.argv[2]))), flush=True)
