"""What must hold after any faults. Each check yields the ways in which it does not."""

from collections import Counter, defaultdict

_VISITORS_MAY_GET = {"sign-ins": {200, 201, 401}, "sockets": {101}}
_IN_TROUBLE = {0, 429, 503}  # 0 is a connection that failed.


def acknowledged_moves_are_logged_once(trial):
    acks = defaultdict(list)
    for chair in trial.crowd.chairs:
        acks[chair.game_id] += chair.acks
    query = "SELECT seq, move FROM games_event WHERE game_id = %s AND mover = 'player' ORDER BY seq"
    for game_id, told in acks.items():
        logged = trial.cluster.rows(query, game_id)
        if len(logged) != len(told):
            yield f"game {game_id}: {len(told)} moves were acknowledged, {len(logged)} are logged"
            continue
        for (seq, move), ack in zip(logged, sorted(told), strict=True):
            if move != ack.move or seq > ack.seq:  # An acknowledgement names a move's last event.
                yield f"game {game_id}: {ack} was acknowledged, but seq {seq} is {move}"


def clients_met_no_surprise(trial):
    yield from trial.crowd.surprises


def visitors_were_served_and_met_no_fault(trial):
    for crowd, statuses in trial.visited.items():
        if unexpected := statuses.keys() - _VISITORS_MAY_GET.get(crowd, {200}) - _IN_TROUBLE:
            yield f"{crowd} were answered {sorted(unexpected)}"
    if trial.visited and not any(statuses[200] for statuses in trial.visited.values()):
        yield "no visitor was served"


def sockets_saw_each_event_once_in_order(trial):
    query = "SELECT seq, type FROM games_event WHERE game_id = %s ORDER BY seq"
    for chair in trial.crowd.chairs:
        logged = trial.cluster.rows(query, chair.game_id)
        if chair.events != logged:
            yield f"game {chair.game_id}: a seat saw {len(chair.events)} events of {len(logged)}"


def each_line_of_talk_was_stored_and_heard_once(trial):
    for chair in trial.crowd.chairs:
        query = "SELECT id FROM talk_line WHERE game_id = %s ORDER BY id"
        stored = [id for (id,) in trial.cluster.rows(query, chair.game_id)]
        said = sorted(id for c in trial.crowd.chairs if c.game_id == chair.game_id for id in c.said)
        if not stored == said == chair.heard:
            counts = f"{len(said)} said, {len(stored)} stored, {len(chair.heard)} heard"
            yield f"game {chair.game_id}: lines of talk: {counts}"


def games_were_played_out(trial):
    query = "SELECT id, status, result->>'reason' FROM games_game WHERE id = ANY(%s)"
    for game_id, status, reason in trial.cluster.rows(query, trial.games):
        if status != "finished" or reason in ("abandoned", "too_long"):
            yield f"game {game_id} is {status}: {reason}"


def nobody_lost_authority(trial):
    query = """SELECT player_id, points, reason FROM accounts_authorityentry
        WHERE points < 0 AND player_id = ANY(%s)"""
    for player, points, reason in trial.cluster.rows(query, trial.crowd.people):
        yield f"player {player} got {points}: {reason}"


def outages_ran_no_clock_out(trial):
    query = """SELECT game_id, type FROM games_event
        WHERE type IN ('move_missed', 'seat_left') AND at BETWEEN %s AND %s"""
    limit = 1000 * trial.cluster.settings["CLUB_LIVE_MOVE_SECONDS"]
    for went, came in trial.saboteur.outages:
        for game_id, type in trial.cluster.rows(query, int(went), int(came + limit)):
            yield f"game {game_id}: {type} within a move's limit of an outage"


def complaints_were_escalated_once(trial):
    rows, complaints = trial.cluster.rows, trial.crowd.complaints
    query = """SELECT complaint.id, count(step) FROM moderation_complaint complaint
        LEFT JOIN moderation_audit audit ON audit.case_id = complaint.case_id AND step = 'escalated'
        GROUP BY complaint.id"""
    escalations = dict(rows(query))
    for complaint in escalations.keys() | complaints.keys():
        if escalations.get(complaint) != 1:
            yield f"complaint {complaint} was escalated {escalations.get(complaint)} times"
    query = "SELECT player_id FROM accounts_notice WHERE kind = %s"
    if Counter(player for (player,) in rows(query, "complaint_late")) != Counter(
        complaints.values()
    ):
        yield "the reporters were not told once of each late complaint"
    if (told := len(rows(query, "case_overdue"))) != len(complaints):
        yield f"the senior moderator got {told} notices of {len(complaints)} late complaints"


def the_tournament_ended_once(trial):
    rows, id = trial.cluster.rows, trial.crowd.tournament_id
    [(status,)] = rows("SELECT status FROM tournaments_tournament WHERE id = %s", id)
    games = len(rows("SELECT FROM games_game WHERE tournament = %s", id))
    told = len(rows("SELECT FROM accounts_notice WHERE kind = 'tournament_finished'"))
    counted = rows("SELECT games FROM tournaments_entry WHERE tournament_id = %s", id)
    if (status, games, told, counted) != ("finished", 4, 5, [(2,)] * 4):
        yield f"it is {status}, with {games} games, {told} people told, and {counted} counted"


def verify_passes(trial):
    verified = trial.cluster.manage("verify")
    if verified.returncode:
        yield verified.stderr


def logs_hold_no_secret_and_no_traceback(trial):
    for name, log in trial.cluster.logs().items():
        if any(secret in log for secret in trial.crowd.secrets):
            yield f"the log of {name} holds a token or an invite"
        yield from (f"{name}: {line}" for line in log.splitlines() if "Traceback" in line)


ALL = [
    acknowledged_moves_are_logged_once,
    clients_met_no_surprise,
    visitors_were_served_and_met_no_fault,
    sockets_saw_each_event_once_in_order,
    each_line_of_talk_was_stored_and_heard_once,
    games_were_played_out,
    nobody_lost_authority,
    outages_ran_no_clock_out,
    complaints_were_escalated_once,
    the_tournament_ended_once,
    verify_passes,
    logs_hold_no_secret_and_no_traceback,
]
