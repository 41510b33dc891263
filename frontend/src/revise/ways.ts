import type { Schemas } from "@/api/types";
import { say } from "@/app/language";

export type Way = NonNullable<Schemas["RevisionRequest"]["way"]>;

/** The name of the field that the shortcut goes to. */
export const INSTRUCTION = "revise-instruction";

/** `needs` labels an instruction that cannot be left out. */
export const ways = (): Record<Way, { label: string; example: string; needs?: string }> => ({
  rewrite: { label: say("Rewrite", "重写"), example: say("Colder, and let her speak last", "冷一点，让她最后开口") },
  expand: { label: say("Expand", "扩写"), example: say("Show the room through what he touches", "把屋里的情形写细") },
  shorten: { label: say("Shorten", "缩写"), example: say("Keep the dialogue", "对话留着") },
  viewpoint: {
    label: say("Viewpoint", "换视角"),
    example: say("A character's name", "人物的名字"),
    needs: say("Whose viewpoint", "改成谁的视角"),
  },
  person: {
    label: say("Person", "换人称"),
    example: say("First person", "第一人称"),
    needs: say("Which person", "改成第几人称"),
  },
  style: {
    label: say("Style", "换文风"),
    example: say("Short, dry sentences", "短句，白描"),
    needs: say("Which style", "改成什么文风"),
  },
});
