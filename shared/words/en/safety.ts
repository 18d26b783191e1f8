/** The dialogs that few visits open. */
export const safetyWords = {
  embed: {
    title: 'Embed this room',
    lead: 'Paste this into a web page. Its readers watch live, and can do nothing else there. They also get the link to this room, and see the names in it.',
    code: 'Embed code',
    frame: 'A live game on duelhall',
  },
  report: {
    title: 'Report this room',
    lead: "This goes to the server's operator, without your name.",
    reason: 'What is wrong?',
    reasons: { name: 'A rude name', spam: 'Spam', other: 'Something else' },
    text: 'Anything to add',
    send: 'Send the report',
    sent: 'Your report is with the operator.',
  },
  language: {
    unsaved:
      "The language changes at the next reload. This browser can't store your drafts, so that loses them.",
  },
  password: {
    title: 'Password for hosts',
    lead: 'This server asks for a password before it makes a room. Joining one needs none.',
    label: 'Password',
    wrong: 'That is not the password for hosts.',
    go: 'Continue',
  },
};
