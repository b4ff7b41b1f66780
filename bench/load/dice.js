// A dice race for boardgame.io, served on loopback. It prints its port.
const { Server } = require("boardgame.io/server");

const LAST = 100;
const JUMPS = { 4: 25, 21: 39, 30: 7, 43: 76, 47: 15, 63: 80, 73: 51, 92: 68 };

// In turns and without undo, which keeps the state that it sends at its smallest.
// The board is a loop, so that no round is cut short by a win.
const dice = {
  name: "dice",
  disableUndo: true,
  setup: ({ ctx }) => ({ squares: Array(ctx.numPlayers).fill(1), roll: null }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    roll({ G, playerID, random }) {
      G.roll = random.D6();
      const square = (G.squares[playerID] + G.roll) % LAST;
      G.squares[playerID] = JUMPS[square] ?? square;
    },
  },
};

// `run` has no option for the host, but it hands `port` to Node's `listen` as it is.
Server({ games: [dice], origins: false })
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => console.log("port", appServer.address().port));
