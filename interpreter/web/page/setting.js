// Where the page finds itself.

/** Whether `ferz share` wrote it, so that it has Ferz within it and no server behind it. */
export const isShared = document.getElementById("parcel") !== null;

/** Whether it is a part of another page, such as an article. */
export const isFramed = window.parent !== window;

/** Whether its address means the same on somebody else's computer. */
export const isOnTheWeb = isShared && /^https?:$/.test(location.protocol);
