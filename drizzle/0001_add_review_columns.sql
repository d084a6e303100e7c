CREATE TABLE "player_aliases" (
	"club_id" uuid NOT NULL,
	"hash" text NOT NULL,
	"person_id" uuid NOT NULL,
	CONSTRAINT "player_aliases_club_id_hash_pk" PRIMARY KEY("club_id","hash")
);
--> statement-breakpoint
ALTER TABLE "entries" ADD COLUMN "table_number" integer;--> statement-breakpoint
ALTER TABLE "entries" ADD COLUMN "boards" smallint;--> statement-breakpoint
ALTER TABLE "entries" ADD COLUMN "exempted_by" text;--> statement-breakpoint
ALTER TABLE "entry_players" ADD COLUMN "given_kind" text;--> statement-breakpoint
ALTER TABLE "entry_players" ADD COLUMN "matched_by" text;--> statement-breakpoint
ALTER TABLE "sessions" ADD COLUMN "guesses" jsonb DEFAULT '{}'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "sessions" ADD COLUMN "stands_alone" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "player_aliases" ADD CONSTRAINT "player_aliases_club_id_clubs_id_fk" FOREIGN KEY ("club_id") REFERENCES "public"."clubs"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "player_aliases" ADD CONSTRAINT "player_aliases_person_id_people_id_fk" FOREIGN KEY ("person_id") REFERENCES "public"."people"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "player_aliases_person" ON "player_aliases" USING btree ("person_id");--> statement-breakpoint
CREATE INDEX "events_counting_revision" ON "events" USING btree ("counting_revision_id");--> statement-breakpoint
CREATE INDEX "events_draft_revision" ON "events" USING btree ("draft_revision_id");--> statement-breakpoint
CREATE INDEX "sessions_upload" ON "sessions" USING btree ("upload_id");