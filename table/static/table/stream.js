// A friends' table's stream, which only says that the table has changed, by sending its new stamp.

const GREETING_MS = 5000; // a stream that is silent for longer is being held back by a proxy
const RETRY_MS = { dropped: 2000, refused: 30_000 };

let source = null;
let address;
let retryAt = 0;
let greeting;
export let stamp = null; // the last that it told; null while it is not working

function stop(retryAfter = 0) {
  source?.close();
  clearTimeout(greeting);
  source = stamp = null;
  retryAt = performance.now() + retryAfter;
}

function open() {
  source = new EventSource(address);
  greeting = setTimeout(stop, GREETING_MS, RETRY_MS.refused);
  source.onmessage = ({ data }) => {
    clearTimeout(greeting);
    stamp = data;
    dispatchEvent(new Event("stream-spoke"));
  };
  source.onerror = () => {
    const wasWorking = stamp !== null;
    stop(source.readyState === EventSource.CLOSED ? RETRY_MS.refused : RETRY_MS.dropped);
    if (wasWorking) dispatchEvent(new Event("stream-spoke"));
  };
}

// Opens the stream at that address if it is time to. With none, it closes the stream.
export function listenTo(wanted) {
  if (wanted !== address) stop();
  address = wanted;
  if (address && !source && performance.now() >= retryAt) open();
}

// For a stream that may have died in silence.
export const startAfresh = () => stop();
