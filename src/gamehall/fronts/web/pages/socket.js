// A page's way to the hall: it sends a line over the WebSocket, and waits for the reply.

/**
 * Returns a function from a request, such as `{ line }`, to a promise of its reply. `onNews` is given all else.
 * The first request connects, so that only reading a page does not bring its reader into the hall.
 */
export function connection(root, onNews = () => {}) {
  let socket;
  let serial = 0;
  let earlier = Promise.resolve();

  const reply = () =>
    new Promise((resolve, reject) => {
      socket.onclose = () => reject(new Error("the connection is lost"));
      socket.onmessage = ({ data }) => {
        const message = JSON.parse(data);
        if (message.reply) resolve(message);
        if (!message.serial) onNews(message);
      };
    });

  async function exchange(request) {
    if (socket?.readyState !== WebSocket.OPEN) {
      socket = new WebSocket(new URL(`${root}/ws?form=html&browsing&aside`, location.href.replace(/^http/, "ws")));
      await reply();
    }
    socket.send(JSON.stringify({ ...request, table: 0, serial: ++serial }));
    return reply();
  }

  return (request) => (earlier = earlier.catch(() => {}).then(() => exchange(request)));
}
