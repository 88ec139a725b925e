// Pekwa for boardgame.io, with its FlatFile store: `node sevens.cjs FOLDER`. It prints the port that it takes.
// As at a Baraha table, hands are secret, the mover is sent its legal cards, and the server makes forced passes.

const { INVALID_MOVE } = require("boardgame.io/core");
const { FlatFile, Server, SocketIO } = require("boardgame.io/server");

const START = 5;

/** A card is suit * 13 + rank. Each row is null until it is opened, and then its lowest and highest rank. */
function fits(rows, card) {
  const row = rows[Math.floor(card / 13)];
  const rank = card % 13;
  return row ? rank === row[0] - 1 || rank === row[1] + 1 : rank === START;
}

function moveOn(G, from) {
  G.turn = from % 4;
  while (!G.hands[G.turn].some((card) => fits(G.rows, card))) {
    G.passes[G.turn] += 1;
    G.turn = (G.turn + 1) % 4;
  }
}

const sevens = {
  name: "sevens",
  disableUndo: true,
  setup({ random }) {
    const pack = random.Shuffle([...Array(52).keys()]);
    const hands = [0, 1, 2, 3].map((seat) => pack.slice(13 * seat, 13 * seat + 13));
    const G = { hands, rows: [null, null, null, null], passes: [0, 0, 0, 0], turn: 0 };
    moveOn(G, 0);
    return G;
  },
  turn: { maxMoves: 1, order: { first: ({ G }) => G.turn, next: ({ G }) => G.turn } },
  moves: {
    play: {
      client: false,
      move({ G }, card) {
        const hand = G.hands[G.turn];
        if (!hand.includes(card) || !fits(G.rows, card)) return INVALID_MOVE;
        hand.splice(hand.indexOf(card), 1);
        const [suit, rank] = [Math.floor(card / 13), card % 13];
        const [low, high] = G.rows[suit] ?? [rank, rank];
        G.rows[suit] = [Math.min(low, rank), Math.max(high, rank)];
        if (hand.length) moveOn(G, G.turn + 1);
      },
    },
  },
  endIf: ({ G }) => (G.hands[G.turn].length ? undefined : { winner: G.turn }),
  playerView({ G, playerID }) {
    const { hands, ...open } = G;
    const cards = hands[playerID] ?? [];
    const legal = String(G.turn) === playerID ? cards.filter((card) => fits(G.rows, card)) : [];
    return { ...open, cards, legal, counts: hands.map((hand) => hand.length) };
  },
};

// No heartbeat, which the benchmark's sockets would not answer while they wait for their turn.
const transport = new SocketIO({ socketOpts: { pingInterval: 3_600_000 } });
const server = Server({ games: [sevens], db: new FlatFile({ dir: process.argv[2] }), transport, origins: [] });
// `run` has no setting for the address, and would listen on all of them.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
server.run({ port: 0 }).then(({ appServer }) => console.log(appServer.address().port));
process.stdin.on("end", () => process.exit()).resume();
