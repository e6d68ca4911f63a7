// The sets of words in `data/kinds.tsv`, such as "chess pieces". Words are upper case.
import rows from '../../data/built/kinds.json';

export const MEMBERS_BY_KIND = new Map(
  rows.map(([kind, members]) => [kind, members.toUpperCase().split(' ')]),
);

export const KINDS_BY_MEMBER = new Map<string, string[]>();
for (const [kind, members] of MEMBERS_BY_KIND)
  for (const member of members) KINDS_BY_MEMBER.set(member, [...(KINDS_BY_MEMBER.get(member) ?? []), kind]);
