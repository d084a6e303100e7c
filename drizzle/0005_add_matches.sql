CREATE TABLE "match_pair_players" (
	"team_id" uuid NOT NULL,
	"pair_key" text NOT NULL,
	"person_id" uuid NOT NULL,
	CONSTRAINT "match_pair_players_team_id_pair_key_person_id_pk" PRIMARY KEY("team_id","pair_key","person_id")
);
--> statement-breakpoint
CREATE TABLE "match_teams" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"club_id" uuid NOT NULL,
	"name" text NOT NULL,
	CONSTRAINT "match_teams_club_id_name_unique" UNIQUE("club_id","name")
);
--> statement-breakpoint
CREATE TABLE "matches" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"club_id" uuid NOT NULL,
	"team_id" uuid NOT NULL,
	"played_on" date NOT NULL,
	"content" jsonb NOT NULL,
	"board_limit" integer,
	"teammates" integer,
	"share_token" text,
	"revision" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "matches_share_token_unique" UNIQUE("share_token")
);
--> statement-breakpoint
ALTER TABLE "match_pair_players" ADD CONSTRAINT "match_pair_players_team_id_match_teams_id_fk" FOREIGN KEY ("team_id") REFERENCES "public"."match_teams"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "match_pair_players" ADD CONSTRAINT "match_pair_players_person_id_people_id_fk" FOREIGN KEY ("person_id") REFERENCES "public"."people"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "match_teams" ADD CONSTRAINT "match_teams_club_id_clubs_id_fk" FOREIGN KEY ("club_id") REFERENCES "public"."clubs"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "matches" ADD CONSTRAINT "matches_club_id_clubs_id_fk" FOREIGN KEY ("club_id") REFERENCES "public"."clubs"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "matches" ADD CONSTRAINT "matches_team_id_match_teams_id_fk" FOREIGN KEY ("team_id") REFERENCES "public"."match_teams"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "match_pair_players_person" ON "match_pair_players" USING btree ("person_id");--> statement-breakpoint
CREATE INDEX "matches_club" ON "matches" USING btree ("club_id","played_on");--> statement-breakpoint
CREATE INDEX "matches_team" ON "matches" USING btree ("team_id","played_on");