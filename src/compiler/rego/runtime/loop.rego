# Bookkeeping for a loop that is run by a chain of functions. A run holds the `states` so far, the `scope` of values
# from outside the loop, and the current `state` for as long as the loop goes on.
package gatewright.loop

started(state, scope) := {"states": [state], "state": state, "scope": scope, "hasEnded": false}

# The run after one iteration, which gives the next state, or null if the loop has ended, or else a failure.
advanced(run, step) := {"states": states, "state": step, "scope": run.scope, "hasEnded": false} if {
	is_object(step)
	states := array.concat(run.states, [step])
} else := {"states": run.states, "hasEnded": true, "failure": step}

stopped(run) := object.remove(run, ["state"])

# Each level of the chain starts a list of its own, so that an iteration does not copy all the earlier states.
restarted(run) := {"states": [], "state": run.state, "scope": run.scope, "hasEnded": false}

joined(run, rest) := object.union(rest, {"states": array.concat(run.states, rest.states)})

# The runs of a loop, by the indexes of the loops around it.
table(pairs) := {pair[0]: pair[1] | some pair in pairs}

# The chain may overshoot the limit, so its result is cut back.
within(limit, run) := run if {
	count(run.states) <= limit + 1
} else := {"states": array.slice(run.states, 0, limit + 1), "hasEnded": false}
