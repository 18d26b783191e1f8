// A module of its own, so that the bar is fetched only when somebody looks back.
export { PastBar } from 'duelhall/view';
