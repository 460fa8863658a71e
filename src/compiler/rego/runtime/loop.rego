# Bookkeeping for a loop that is run by a chain of functions. A run holds the `states` so far, the `scope` of values
# from outside the loop, and the current `state` for as long as the loop goes on.
package gatewright.loop

started(state, scope) := {"states": [state], "state": state, "scope": scope, "hasEnded": false}

# The run after one iteration. There is no next state if the loop has ended.
advanced(run, state) := {"states": run.states, "hasEnded": true} if {
	state == null
} else := {"states": array.concat(run.states, [state]), "state": state, "scope": run.scope, "hasEnded": false}

stopped(run) := object.remove(run, ["state"])

# Each level of the chain starts a list of its own, so that an iteration does not copy all the earlier states.
restarted(run) := {"states": [], "state": run.state, "scope": run.scope, "hasEnded": false}

joined(run, rest) := object.union(rest, {"states": array.concat(run.states, rest.states)})

# The chain may overshoot the limit, so its result is cut back.
within(limit, run) := run if {
	count(run.states) <= limit + 1
} else := {"states": array.slice(run.states, 0, limit + 1), "hasEnded": false}
