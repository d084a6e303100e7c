CREATE INDEX "memberships_email" ON "memberships" USING btree (lower("details"->>'email'));--> statement-breakpoint
CREATE INDEX "people_search_prefix" ON "people" USING btree ("search_name" text_pattern_ops);--> statement-breakpoint
CREATE INDEX "people_email" ON "people" USING btree ("email");