// Generated from the server's OpenAPI document by `npm run api`. Do not edit.
export interface paths {
    "/genres": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["list_genres"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["list_shelf"];
        put?: never;
        post: operations["create_book"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["get_book"];
        put?: never;
        post?: never;
        delete: operations["delete_book"];
        options?: never;
        head?: never;
        patch: operations["update_book"];
        trace?: never;
    };
    "/books/{book}/archived": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put: operations["archive_book"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/undo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["undo_change"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/redo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["redo_change"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/chapters": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["add_chapter"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/chapters/{n}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["get_chapter"];
        put?: never;
        post?: never;
        delete: operations["delete_chapter"];
        options?: never;
        head?: never;
        patch: operations["update_chapter"];
        trace?: never;
    };
    "/books/{book}/chapters/{n}/text": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put: operations["save_text"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/chapters/{n}/body": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put: operations["replace_body"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/chapters/{n}/move": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["move_chapter"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/chapters/{n}/renumber": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["renumber_chapters"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/chapters/{n}/split": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["split_chapter"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/chapters/{n}/merge": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["merge_chapters"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/chapters/{n}/set-aside/{set_aside_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete: operations["settle_set_aside"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/volumes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["list_volumes"];
        put?: never;
        post: operations["add_volume"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/volumes/{volume}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete: operations["delete_volume"];
        options?: never;
        head?: never;
        patch: operations["update_volume"];
        trace?: never;
    };
    "/books/{book}/volumes/{volume}/move": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["move_volume"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/volumes/{volume}/chapters": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["move_into_volume"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/chapters/{n}/scenes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["list_scenes"];
        put?: never;
        post: operations["add_scene"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/changes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["list_changes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/chapters/{n}/history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["list_history"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/chapters/{n}/history/{revision}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["get_version"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/chapters/{n}/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["restore_version"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/chapters/{n}/drafts/{draft_id}/manifest": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["get_manifest"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/replace/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["preview_replacement"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/replace": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["replace_text"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/chapters/{n}/names": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["list_names"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/chapters/{n}/card": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["get_card"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/chapters/{n}/posting": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["prepare_posting"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/chapters/{n}/draft": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["write_draft"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/chapters/{n}/notes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["get_notes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["events"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/audit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["audit_report"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/rules": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["check_rules"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/chapters/{n}/audit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["request_audit"];
        delete: operations["cancel_audit"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/catch-up/price": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["price_catch_up"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/catch-up": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["get_catch_up"];
        put?: never;
        post: operations["start_catch_up"];
        delete: operations["cancel_catch_up"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/notes/{note_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["decide_note"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/review": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["review_notes"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/review/focus": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["get_review_focus"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/review/decisions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["decide_notes"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/review/deadlines": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["list_deadlines"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/entries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["list_entries"];
        put?: never;
        post: operations["add_entry"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/entries/{entry_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["get_entry"];
        put: operations["update_entry"];
        post?: never;
        delete: operations["delete_entry"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/proposals": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["list_proposals"];
        put?: never;
        post: operations["choose_proposals"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/facts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["list_facts"];
        put?: never;
        post: operations["add_fact"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/facts/{fact_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete: operations["delete_fact"];
        options?: never;
        head?: never;
        patch: operations["correct_fact"];
        trace?: never;
    };
    "/books/{book}/state": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["get_state"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/world": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["get_world"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/foreshadows": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["list_foreshadows"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/repairs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["propose_repairs"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/repairs/accept": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["accept_repair"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/rename/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["preview_rename"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/rename": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["rename"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/chapters/{n}/passage/read": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["read_passage"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/chapters/{n}/passage": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["edit_passage"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/chapters/{n}/revision": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["propose_revision"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/chapters/{n}/completion": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["complete_text"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/stuck": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["propose_branches"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/branches": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["list_branches"];
        put?: never;
        post: operations["add_branch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/branches/{branch_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch: operations["update_branch"];
        trace?: never;
    };
    "/books/{book}/branches/{branch_id}/adopt": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["adopt_branch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/plan": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["get_outline"];
        put?: never;
        post: operations["change_plan"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/plan/proposals": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["propose_plan"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/promises": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["list_promises"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/chapters/{n}/diagnosis": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["diagnose_chapter"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/entries/{entry_id}/advance": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["advance_stage"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/relationships": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["relate"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/craft": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["get_craft"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/prompts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["list_prompts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/prompts/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put: operations["set_prompt"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/chapters/{n}/context": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["show_context"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/context/choices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["choose_context"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["search_book"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/memory": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["show_memory"];
        put?: never;
        post: operations["build_memory"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/references": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["list_references"];
        put?: never;
        post: operations["add_reference"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/references/{reference}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete: operations["remove_reference"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/references/file": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["add_reference_file"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/prose": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["check_book"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/prose/page": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["show_prose_page"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/prose/waivers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["show_prose_lists"];
        put?: never;
        post: operations["change_prose_list"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/prose/calibration": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["calibrate_book"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/chapters/{n}/prose": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["check_chapter_prose"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/chapters/{n}/proofread": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["proofread_chapter"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/chapters/{n}/prose/fixes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["propose_fixes"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/insight": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["get_insight"];
        put?: never;
        post: operations["request_insight"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/insight/survey": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["survey_book"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/insight/status": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["insight_status"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/insight/price": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["price_insight"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/chapters/{n}/tension": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put: operations["record_chapter_tension"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/autopilot": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["get_autopilot"];
        put?: never;
        post: operations["start_autopilot"];
        delete: operations["cancel_autopilot"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/autopilot/answer": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["answer_autopilot"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/autopilot/steer": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["steer_autopilot"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/autopilot/pause": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["pause_autopilot"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/autopilot/resume": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["resume_autopilot"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/working-ledger": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["get_working_ledger"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch: operations["steer_working_ledger"];
        trace?: never;
    };
    "/autopilot/preferences": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["get_autopilot_preferences"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch: operations["set_autopilot_preferences"];
        trace?: never;
    };
    "/books/sample": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["open_sample"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/export/warnings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["preview_export"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/sync": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["sync_mirror"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/outline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["accept_outline"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/imports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["import_book"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["export_book"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/loose-notes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["propose_from_notes"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/feishu/app": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["get_feishu_app"];
        put: operations["set_feishu_app"];
        post?: never;
        delete: operations["forget_feishu_app"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/feishu/rebuild": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["rebuild_from_feishu"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/feishu": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["get_feishu"];
        put?: never;
        post: operations["link_feishu"];
        delete: operations["unlink_feishu"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/feishu/options": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put: operations["set_feishu_options"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/feishu/sync": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["sync_feishu"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/feishu/answers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["answer_feishu"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/agenda": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["list_agenda"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/agenda/week": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["get_week"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/agenda/propose": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["propose_agenda"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/agenda/apply": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["apply_agenda"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/agenda/items/{item_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch: operations["tick_item"];
        trace?: never;
    };
    "/agenda/undo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["undo_agenda"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/agenda/redo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["redo_agenda"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/agenda/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["export_agenda"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/chat": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["get_chat"];
        put?: never;
        post: operations["send_message"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/chat/messages/{trace_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete: operations["withdraw_message"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/chat/proposals/{card_id}/confirm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["confirm_card"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/chat/proposals/{card_id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["cancel_card"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/chat/log": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["get_audit_log"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/specialists": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["list_specialists"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/integration": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["get_integration"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/delegation/{role}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["get_delegation"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/settings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["get_settings"];
        put: operations["change_settings"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/models": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["list_models"];
        put?: never;
        post: operations["add_model"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/models/presets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["list_providers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/models/test": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["try_form"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/models/available": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["offered_models"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/models/roles/{role}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put: operations["assign_role"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/models/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete: operations["remove_model"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/usage": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["read_usage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/usage/health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["read_health"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/usage/resume": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["resume_capped"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/paste": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["list_paste_requests"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/paste/{request_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["show_paste_request"];
        put?: never;
        post: operations["reply_to_paste_request"];
        delete: operations["drop_paste_request"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/backups": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["list_backups"];
        put?: never;
        post: operations["make_backup"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/storage": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["check_storage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/jobs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["list_jobs"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/jobs/{job_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete: operations["cancel_job"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/books/{book}/jobs/{job_id}/resume": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["resume_job"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/access": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["get_access"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["list_tokens"];
        put?: never;
        post: operations["add_token"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tokens/{token}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete: operations["revoke_token"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/studio": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["get_studio"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/studio/limit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put: operations["limit_provider"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["health"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        Access: {
            name: string;
            level: "read" | "write" | "owner";
        };
        AddedReference: {
            id: string;
            name: string;
            length: number;
            warnings: string[];
        };
        "Address-Input": {
            selection?: components["schemas"]["Selection"] | null;
            paragraph_id?: string | null;
            scene?: string | null;
            paragraph?: number | null;
            through?: number | null;
            whole?: boolean;
            text?: string | null;
            occurrence?: number | null;
        };
        "Address-Output": {
            selection: components["schemas"]["Selection"] | null;
            paragraph_id: string | null;
            scene: string | null;
            paragraph: number | null;
            through: number | null;
            whole: boolean;
            text: string | null;
            occurrence: number | null;
        };
        Adopted: {
            plans: components["schemas"]["PlanChange"][];
            warnings: string[];
            change_id: string | null;
        };
        Adoption: {
            dry_run?: boolean;
        };
        Advance: {
            stage?: string;
            chapter?: number | null;
        };
        Affected: {
            chapter: number | null;
            chapter_id: string;
            label: string;
            quote: string;
            severity: "high" | "medium" | "low";
            message: string;
        };
        Agenda: {
            items: components["schemas"]["Item-Output"][];
        };
        AgendaAsk: {
            text?: string;
            request?: components["schemas"]["AgendaRequest-Input"] | null;
            chosen?: string | null;
            book?: string | null;
            now?: string | null;
        };
        AgendaChanged: {
            change_id: string;
        };
        "AgendaPlan-Input": {
            reason: "create" | "query" | "change" | "complete" | "delete" | "feedback" | "split" | "replan" | "review";
            changes: components["schemas"]["ItemChange-Input"][];
            fits?: boolean;
        };
        "AgendaPlan-Output": {
            reason: "create" | "query" | "change" | "complete" | "delete" | "feedback" | "split" | "replan" | "review";
            changes: components["schemas"]["ItemChange-Output"][];
            fits: boolean;
        };
        AgendaReply: {
            kind: "answer" | "question" | "choice" | "proposal";
            text: string;
            items: components["schemas"]["Item-Output"][];
            plan: components["schemas"]["AgendaPlan-Output"] | null;
            missing: string | null;
            request: components["schemas"]["AgendaRequest-Output"];
        };
        "AgendaRequest-Input": {
            verb: "create" | "query" | "change" | "complete" | "delete" | "feedback" | "split" | "replan" | "review";
            kind?: ("event" | "todo" | "goal") | null;
            title?: string;
            when?: string;
            target?: string;
            target_when?: string;
            outcome?: ("done" | "partly" | "missed") | null;
            note?: string;
            length?: number | null;
            chapters?: number | null;
            steps?: string[];
        };
        "AgendaRequest-Output": {
            verb: "create" | "query" | "change" | "complete" | "delete" | "feedback" | "split" | "replan" | "review";
            kind: ("event" | "todo" | "goal") | null;
            title: string;
            when: string;
            target: string;
            target_when: string;
            outcome: ("done" | "partly" | "missed") | null;
            note: string;
            length: number | null;
            chapters: number | null;
            steps: string[];
        };
        AgendaUndone: {
            reason: string;
        };
        Anchors: {
            chapters: string[];
            profile?: boolean;
            replace_profile?: boolean;
        };
        Archiving: {
            archived?: boolean;
        };
        Arranged: {
            change_id: string;
            affected: components["schemas"]["Affected"][];
            id: string;
            kind: "chapter" | "front" | "prologue" | "extra";
            number: number | null;
            label: string;
            title: string;
            status: "outline" | "draft" | "revising" | "final" | "published";
            revision: number;
            length: number;
            volume_id: string | null;
            paragraphs: components["schemas"]["Paragraph-Output"][];
            plan: components["schemas"]["Plan-Output"];
            audit: components["schemas"]["AuditStatus"];
            set_aside: components["schemas"]["SetAside"][];
        };
        Asked: {
            topic: string;
            question: string;
            suggestions: string[];
            answer: string;
        };
        AuditLog: {
            traces: components["schemas"]["LogTrace"][];
        };
        AuditReport: {
            notes: components["schemas"]["Note"][];
            unaudited: (number | string)[];
            unfinished: components["schemas"]["Unfinished"][];
            debt: components["schemas"]["Debt"];
        };
        AuditStatus: {
            state: "none" | "unaudited" | "queued" | "running" | "waiting" | "paused" | "failed" | "audited";
            message: string | null;
            scores: {
                [key: string]: number;
            };
        };
        Backups: {
            folder: string;
            backups: components["schemas"]["StoredBackup"][];
        };
        Beliefs: {
            goal: string;
            core: string[];
            open: components["schemas"]["OpenQuestion"][];
            next: string;
            swaps: components["schemas"]["Swap"][];
        };
        Board: {
            id: string;
            book: string;
            status: "running" | "waiting" | "stopped" | "done";
            state: "running" | "waiting" | "paste" | "paused" | "stopped" | "cancelled" | "done";
            message: string | null;
            phase: "start" | "interview" | "plan" | "write" | "validate" | "polish" | "done";
            checklist: components["schemas"]["Check"][];
            gate: components["schemas"]["Waiting"] | null;
            order: components["schemas"]["Order-Output"];
            first: number;
            sketch: string;
            topics: components["schemas"]["Topic"][];
            outline: components["schemas"]["Stretch"][];
            steering: string[];
            chapters: components["schemas"]["RunChapter"][];
            spent: components["schemas"]["Spent"];
            remaining: components["schemas"]["Estimate"];
            report: components["schemas"]["Reported"][];
            lessons: string[];
        };
        Body: {
            text: string;
            force?: boolean;
        };
        Body_add_reference_file: {
            file: string;
            encoding?: string | null;
            replace?: boolean;
        };
        Body_propose_from_notes: {
            text?: string;
            file?: string | null;
        };
        Bond: {
            people: [
                string,
                string
            ];
            weight: number;
            stages: components["schemas"]["Stage"][];
            first: components["schemas"]["Spot"] | null;
            last: components["schemas"]["Spot"] | null;
        };
        BookCard: {
            id: string;
            name: string;
            title: string;
            language: "zh" | "en";
            genre: string;
            genre_name: string;
            mode: "cowriter" | "coach" | "autopilot";
            chapter_count: number;
            finished: number;
            planned: number;
            length: number;
            changed_at: number;
            archived: boolean;
            debt: components["schemas"]["Debt"];
        };
        BookChange: {
            author: string;
            reason: string;
            who: string;
            what: string;
            change_id: string;
            created_at: number;
            chapters: string[];
            chapter_count: number;
            undone: boolean;
        };
        BookChanges: {
            title?: string | null;
            settings?: components["schemas"]["BookSettings-Input"] | null;
        };
        BookOutline: {
            volumes: components["schemas"]["OutlinedVolume"][];
            chapters: components["schemas"]["OutlinedChapter"][];
        };
        "BookSettings-Input": {
            genre?: string;
            preset?: ("serial" | "genre" | "literary") | null;
            mode?: "cowriter" | "coach" | "autopilot";
            target_length?: number | null;
            craft?: components["schemas"]["CraftSettings-Input"];
            tone?: string;
            avoid?: string[];
            intent?: string;
            focus?: string;
            background?: string;
            style?: components["schemas"]["Style-Input"];
            prose?: components["schemas"]["ProseOptions-Input"];
            content_rules?: boolean;
            context_profile?: "lean" | "full";
            context?: components["schemas"]["ContextSettings-Input"];
            prompts?: {
                [key: string]: string;
            };
        };
        "BookSettings-Output": {
            genre: string;
            preset: ("serial" | "genre" | "literary") | null;
            mode: "cowriter" | "coach" | "autopilot";
            target_length: number | null;
            craft: components["schemas"]["CraftSettings-Output"];
            tone: string;
            avoid: string[];
            intent: string;
            focus: string;
            background: string;
            style: components["schemas"]["Style-Output"];
            prose: components["schemas"]["ProseOptions-Output"];
            content_rules: boolean;
            context_profile: "lean" | "full";
            context: components["schemas"]["ContextSettings-Output"];
            prompts: {
                [key: string]: string;
            };
        };
        BookView: {
            id: string;
            name: string;
            title: string;
            language: "zh" | "en";
            genre: string;
            genre_name: string;
            mode: "cowriter" | "coach" | "autopilot";
            chapter_count: number;
            finished: number;
            planned: number;
            length: number;
            changed_at: number;
            archived: boolean;
            debt: components["schemas"]["Debt"];
            settings: components["schemas"]["BookSettings-Output"];
            target_length: number;
            tolerance: number;
            next_number: number;
            volumes: components["schemas"]["Volume"][];
            chapters: components["schemas"]["ChapterLine"][];
        };
        Branch: {
            title: string;
            idea: string;
            leads_to: string;
            cost: string;
            foreshadows: string[];
            beats: string[];
            hook: string;
            ahead: string[];
            id: string;
            chapter: number | null;
            chapter_id: string | null;
            label: string;
            status: "open" | "adopted" | "dismissed";
            source: "author" | "model";
            created_at: number;
        };
        BranchChanged: {
            change_id: string;
            affected: components["schemas"]["Affected"][];
            title: string;
            idea: string;
            leads_to: string;
            cost: string;
            foreshadows: string[];
            beats: string[];
            hook: string;
            ahead: string[];
            id: string;
            chapter: number | null;
            chapter_id: string | null;
            label: string;
            status: "open" | "adopted" | "dismissed";
            source: "author" | "model";
            created_at: number;
        };
        BranchChanges: {
            title?: string | null;
            idea?: string | null;
            leads_to?: string | null;
            cost?: string | null;
            foreshadows?: string[] | null;
            beats?: string[] | null;
            hook?: string | null;
            ahead?: string[] | null;
            status?: ("open" | "dismissed") | null;
        };
        Breach: {
            chapter: number | null;
            chapter_id: string;
            label: string;
            quote: string;
            at: number;
            message: string;
            source: "heuristic" | "model" | "recorded";
            nearby: number;
        };
        Calibration: {
            anchors: string[];
            length: number;
            style: components["schemas"]["Style-Output"];
            warnings: string[];
        };
        CardChange: {
            action: "create" | "update" | "delete";
            title: string;
            start: string | null;
            due: string | null;
            fields: components["schemas"]["Difference"][];
        };
        Caret: {
            before?: string | null;
            automatic?: boolean;
        };
        CatchUp: {
            facts_only?: boolean;
        };
        Changed: {
            change_id: string;
            affected: components["schemas"]["Affected"][];
        };
        ChapterChanges: {
            kind?: ("chapter" | "front" | "prologue" | "extra") | null;
            label?: string | null;
            title?: string | null;
            status?: ("outline" | "draft" | "revising" | "final" | "published") | null;
            plan?: components["schemas"]["Plan-Input"] | null;
            volume_id?: string | null;
            force?: boolean;
        };
        ChapterCheck: {
            id: string | null;
            file: string | null;
            number: number | null;
            title: string;
            language: "zh" | "en";
            length: number;
            target: number | null;
            score: number;
            verdict: "pass" | "warn" | "fail" | "short";
            contributions: components["schemas"]["Contribution"][];
            drift: number | null;
            drifted: boolean;
            drift_reasons: string[];
            breaches: string[];
            metrics: {
                [key: string]: number;
            };
            findings: components["schemas"]["ProseFinding"][];
        };
        ChapterLine: {
            id: string;
            kind: "chapter" | "front" | "prologue" | "extra";
            number: number | null;
            label: string;
            title: string;
            status: "outline" | "draft" | "revising" | "final" | "published";
            length: number;
            revision: number;
            volume_id: string | null;
            audit: "none" | "unaudited" | "queued" | "running" | "waiting" | "paused" | "failed" | "audited";
            notes: number;
            high: number;
        };
        "ChapterOutline-Input": {
            chapter: number;
            title?: string;
            plan?: components["schemas"]["Plan-Input"];
        };
        "ChapterOutline-Output": {
            chapter: number;
            title: string;
            plan: components["schemas"]["Plan-Output"];
        };
        ChapterProse: {
            caveat: string;
            baseline: "default" | "strict" | "calibrated";
            warnings: string[];
            measures: components["schemas"]["Measure"][];
            chapter: components["schemas"]["ChapterCheck"];
        };
        ChapterTension: {
            chapter: number;
            chapter_id: string;
            label: string;
            opening: number;
            middle: number;
            end: number;
            quotes: string[];
            source: "heuristic" | "model" | "recorded";
        };
        ChapterView: {
            id: string;
            kind: "chapter" | "front" | "prologue" | "extra";
            number: number | null;
            label: string;
            title: string;
            status: "outline" | "draft" | "revising" | "final" | "published";
            revision: number;
            length: number;
            volume_id: string | null;
            paragraphs: components["schemas"]["Paragraph-Output"][];
            plan: components["schemas"]["Plan-Output"];
            audit: components["schemas"]["AuditStatus"];
            set_aside: components["schemas"]["SetAside"][];
        };
        Chat: {
            turns: components["schemas"]["ChatTurn"][];
            more: boolean;
        };
        "ChatMessage-Input": {
            text: string;
            book?: string | null;
            chapter?: string | null;
            selection?: components["schemas"]["Selection"] | null;
            now?: string | null;
        };
        "ChatMessage-Output": {
            text: string;
            book: string | null;
            chapter: string | null;
            selection: components["schemas"]["Selection"] | null;
            now: string | null;
        };
        ChatReply: {
            kind: "answer" | "question" | "choice" | "proposal" | "error";
            text: string;
            trace_id: string;
            book: string | null;
            agent_name: string | null;
            function_name: string | null;
            sources: components["schemas"]["SourceLink"][];
            choices: string[];
            next_steps: string[];
            proposal: components["schemas"]["WriteCard"] | null;
        };
        ChatTurn: {
            trace_id: string;
            message: components["schemas"]["ChatMessage-Output"];
            reply: components["schemas"]["ChatReply"] | null;
            created_at: number;
        };
        Check: {
            item: string;
            holds: boolean;
        };
        Choice: {
            accept?: string[];
            dismiss?: string[];
        };
        ComparedLine: {
            before: string;
            after: string;
        };
        Completion: {
            text: string;
        };
        ContextChoice: {
            key: string;
            choice: "pin" | "drop" | "auto";
        };
        "ContextSettings-Input": {
            lean_ceiling?: number;
            full_ceiling?: number;
            style_share?: number;
            pinned?: string[];
            dropped?: string[];
        };
        "ContextSettings-Output": {
            lean_ceiling: number;
            full_ceiling: number;
            style_share: number;
            pinned: string[];
            dropped: string[];
        };
        Contribution: {
            name: string;
            label: string;
            value: number;
            points: number;
            more: boolean;
        };
        CoreChange: {
            enters: string;
            leaves?: string;
            to?: "verified" | "open";
            settled_by?: string;
            quote?: string;
        };
        Correction: {
            subject?: string | null;
            attribute?: string | null;
            other?: string | null;
            value?: string | null;
            phase?: ("begins" | "holds" | "ends") | null;
            telling?: ("fact" | "memory" | "dream" | "lie" | "rumour") | null;
            quote?: string | null;
            status?: ("written" | "unwritten" | "refuted" | "given") | null;
        };
        Coverage: {
            chapters: number;
            read: number;
            abridged: number[];
            unfounded: number;
            unaudited: number;
        };
        Craft: {
            genre: string;
            preset: "serial" | "genre" | "literary";
            tone: string;
            pacing: string;
            avoid: string[];
            target_length: number;
            tolerance: number;
            dialogue_share: number;
            payoffs_per_thousand: number;
            closing_hook: number;
            foreshadow_window: number;
            weights: components["schemas"]["Weights"];
            blocking_level: number;
            focus: string;
            focus_dimensions: ("memory" | "continuity" | "logic" | "character" | "foreshadow" | "pacing" | "style")[];
            lean_adds: "style" | "clues" | "nothing";
        };
        "CraftSettings-Input": {
            pacing?: string | null;
            focus?: string | null;
            tolerance?: number | null;
            dialogue_share?: number | null;
            payoffs_per_thousand?: number | null;
            closing_hook?: number | null;
            foreshadow_window?: number | null;
            blocking_level?: number | null;
            weights?: components["schemas"]["Weights"] | null;
        };
        "CraftSettings-Output": {
            pacing: string | null;
            focus: string | null;
            tolerance: number | null;
            dialogue_share: number | null;
            payoffs_per_thousand: number | null;
            closing_hook: number | null;
            foreshadow_window: number | null;
            blocking_level: number | null;
            weights: components["schemas"]["Weights"] | null;
        };
        CraftView: {
            mode: "cowriter" | "coach" | "autopilot";
            modes: components["schemas"]["ModeChoice"][];
            profile: components["schemas"]["GenreWording"];
            genre_preset: "serial" | "genre" | "literary";
            presets: components["schemas"]["Craft"][];
            craft: components["schemas"]["Craft"];
        };
        "Dated-Input": {
            text: string;
            since?: number | null;
        };
        "Dated-Output": {
            text: string;
            since: number | null;
        };
        Day: {
            day: string;
            items: components["schemas"]["Item-Output"][];
            written: number;
            planned: number;
        };
        Deadline: {
            name: string;
            note: string;
            planted: number | null;
            due: number | null;
            chapters_left: number | null;
            standing: "overdue" | "due" | "later" | "none";
            plant: components["schemas"]["Passage"] | null;
        };
        Debt: {
            open: number;
            high: number;
            worst_dimension: ("memory" | "continuity" | "logic" | "character" | "foreshadow" | "pacing" | "style") | null;
            level: "ok" | "remind" | "alarm";
        };
        Decided: {
            change_id: string;
            affected: components["schemas"]["Affected"][];
            decided: number;
            rewritten: number;
            warnings: string[];
        };
        DecidedCard: {
            id: string;
            status: "open" | "applied" | "cancelled" | "expired";
            changes: components["schemas"]["CardChange"][];
            change_id: string | null;
            trace_id: string;
            repeated: boolean;
        };
        Decision: {
            decision: "open" | "accepted" | "ignored" | "rejected";
            apply?: boolean;
        };
        Decisions: {
            note_ids: string[];
            decision: "open" | "accepted" | "ignored" | "rejected";
            apply?: boolean;
        };
        Delegation: {
            prompt: string;
        };
        Diagnosed: {
            overall: string;
            strengths: components["schemas"]["Point"][];
            problems: components["schemas"]["Point"][];
            chapter_id: string;
            warnings: string[];
            trace_id: string;
        };
        DiffPiece: {
            op: "keep" | "delete" | "insert";
            text: string;
        };
        Difference: {
            label: string;
            before: string;
            after: string;
        };
        "Direction-Input": {
            intent?: string | null;
            focus?: string | null;
            background?: string | null;
            style?: components["schemas"]["Style-Input"] | null;
        };
        "Direction-Output": {
            intent: string | null;
            focus: string | null;
            background: string | null;
            style: components["schemas"]["Style-Output"] | null;
        };
        DocumentAccount: {
            key: string;
            slot: string;
            title: string;
            source: "prompt" | "request" | "settings" | "genre" | "bible" | "outline" | "ledger" | "summary" | "text" | "reference";
            chapter: number | null;
            chapter_id: string | null;
            fingerprint: string;
            why: string;
            characters_before: number;
            characters_after: number;
            tokens: number;
            protected: boolean;
            pinned: boolean;
            state: "whole" | "cut" | "excluded";
        };
        DraftRequest: {
            length?: number | null;
            guidance?: string | null;
            mode?: ("sliced" | "full" | "fast") | null;
        };
        Drift: {
            style: components["schemas"]["StyleDrift"][];
            style_limit: number;
            baseline: "anchors" | "opening" | "none";
            world: components["schemas"]["Breach"][];
            world_limit: number;
            rules: number;
        };
        EarlierText: {
            chapter: number | null;
            chapter_id: string | null;
            quote: string;
        };
        Edited: {
            before: string;
            after: string;
            diff: components["schemas"]["DiffPiece"][];
            revision: number;
            change_id: string | null;
            affected: components["schemas"]["Affected"][];
        };
        Entries: {
            entries: components["schemas"]["Entry-Output"][];
        };
        "Entry-Input": {
            id?: string;
            kind: "character" | "place" | "item" | "faction" | "term" | "rule" | "redline" | "foreshadow" | "plotline" | "progression" | "event" | "relationship";
            name: string;
            aliases?: components["schemas"]["Dated-Input"][];
            note?: string;
            statements?: components["schemas"]["Dated-Input"][];
            gender?: ("male" | "female") | null;
            voice?: string;
            motive?: string;
            people?: string[];
            stages?: components["schemas"]["Dated-Input"][];
            ranks?: string[];
            state?: ("planned" | "active" | "paused" | "resolved") | null;
            chapters?: number[];
            details?: {
                [key: string]: string;
            };
            since?: number | null;
            planted?: number | null;
            due?: number | null;
            long_running?: boolean;
            imported?: boolean;
            status?: "accepted" | "proposed" | "dismissed";
            formerly?: string[];
        };
        "Entry-Output": {
            id: string;
            kind: "character" | "place" | "item" | "faction" | "term" | "rule" | "redline" | "foreshadow" | "plotline" | "progression" | "event" | "relationship";
            name: string;
            aliases: components["schemas"]["Dated-Output"][];
            note: string;
            statements: components["schemas"]["Dated-Output"][];
            gender: ("male" | "female") | null;
            voice: string;
            motive: string;
            people: string[];
            stages: components["schemas"]["Dated-Output"][];
            ranks: string[];
            state: ("planned" | "active" | "paused" | "resolved") | null;
            chapters: number[];
            details: {
                [key: string]: string;
            };
            since: number | null;
            planted: number | null;
            due: number | null;
            long_running: boolean;
            imported: boolean;
            status: "accepted" | "proposed" | "dismissed";
            formerly: string[];
        };
        EntryChanged: {
            change_id: string;
            affected: components["schemas"]["Affected"][];
            entry: components["schemas"]["Entry-Output"];
        };
        "EntryPatch-Input": {
            name?: string;
            kind?: ("character" | "place" | "item" | "faction" | "term" | "rule" | "redline" | "foreshadow" | "plotline" | "progression" | "event" | "relationship") | null;
            aliases?: components["schemas"]["Dated-Input"][] | null;
            note?: string | null;
            statements?: components["schemas"]["Dated-Input"][] | null;
            gender?: ("male" | "female") | null;
            voice?: string | null;
            motive?: string | null;
            people?: string[] | null;
            stages?: components["schemas"]["Dated-Input"][] | null;
            ranks?: string[] | null;
            state?: ("planned" | "active" | "paused" | "resolved") | null;
            chapters?: number[] | null;
            details?: {
                [key: string]: string;
            } | null;
            since?: number | null;
            planted?: number | null;
            due?: number | null;
            long_running?: boolean | null;
        };
        "EntryPatch-Output": {
            name: string;
            kind: ("character" | "place" | "item" | "faction" | "term" | "rule" | "redline" | "foreshadow" | "plotline" | "progression" | "event" | "relationship") | null;
            aliases: components["schemas"]["Dated-Output"][] | null;
            note: string | null;
            statements: components["schemas"]["Dated-Output"][] | null;
            gender: ("male" | "female") | null;
            voice: string | null;
            motive: string | null;
            people: string[] | null;
            stages: components["schemas"]["Dated-Output"][] | null;
            ranks: string[] | null;
            state: ("planned" | "active" | "paused" | "resolved") | null;
            chapters: number[] | null;
            details: {
                [key: string]: string;
            } | null;
            since: number | null;
            planted: number | null;
            due: number | null;
            long_running: boolean | null;
        };
        Estimate: {
            chapters: number;
            calls: number;
            tokens: number;
            cost: number | null;
            currency: "CNY" | "USD";
            seconds: number;
        };
        Excluded: {
            key: string;
            slot: string;
            title: string;
            reason: string;
            dropped: boolean;
        };
        ExportSummary: {
            chapters: number;
            length: number;
            warnings: string[];
        };
        FactChanged: {
            change_id: string;
            affected: components["schemas"]["Affected"][];
            id: string;
            subject: string;
            attribute: string;
            other: string;
            value: string;
            phase: "begins" | "holds" | "ends";
            status: "written" | "unwritten" | "refuted" | "given";
            telling: "fact" | "memory" | "dream" | "lie" | "rumour";
            source: "reader" | "author" | "outline" | "bible";
            chapter: number | null;
            chapter_id: string | null;
            label: string;
            paragraph_id: string | null;
            quote: string | null;
            text: string;
        };
        FactView: {
            id: string;
            subject: string;
            attribute: string;
            other: string;
            value: string;
            phase: "begins" | "holds" | "ends";
            status: "written" | "unwritten" | "refuted" | "given";
            telling: "fact" | "memory" | "dream" | "lie" | "rumour";
            source: "reader" | "author" | "outline" | "bible";
            chapter: number | null;
            chapter_id: string | null;
            label: string;
            paragraph_id: string | null;
            quote: string | null;
            text: string;
        };
        Facts: {
            facts: components["schemas"]["FactView"][];
            unread: (number | string)[];
        };
        "Feedback-Input": {
            at: string;
            outcome: "done" | "partly" | "missed";
            note?: string;
        };
        "Feedback-Output": {
            at: string;
            outcome: "done" | "partly" | "missed";
            note: string;
        };
        FeishuAnswers: {
            question_ids: string[];
            keep: "here" | "feishu" | "both";
        };
        FeishuApp: {
            domain: string;
            app_id: string;
        };
        FeishuFailure: {
            code: string;
            message: string;
        };
        FeishuLogin: {
            domain?: string;
            app_id: string;
            secret: string;
        };
        "FeishuOptions-Input": {
            every?: number;
            feishu_wins?: boolean;
        };
        "FeishuOptions-Output": {
            every: number;
            feishu_wins: boolean;
        };
        FeishuPlace: {
            every?: number;
            feishu_wins?: boolean;
            address: string;
        };
        FeishuQuestion: {
            id: string;
            kind: "conflict" | "deleted" | "published" | "refused";
            subject: string;
            chapter_id: string | null;
            here: string;
            there: string;
            reason: string | null;
            choices: ("here" | "feishu" | "both")[];
        };
        FeishuRebuild: {
            every?: number;
            feishu_wins?: boolean;
            address: string;
            name?: string | null;
        };
        FeishuStatus: {
            book: string;
            app: components["schemas"]["FeishuApp"];
            state: "unlinked" | "idle" | "queued" | "running";
            job_id: string | null;
            next_at: number | null;
            progress: number[] | null;
            url: string;
            options: components["schemas"]["FeishuOptions-Output"];
            rebuilding: boolean;
            synced_at: number | null;
            pulled: number;
            pushed: number;
            requests: number;
            questions: components["schemas"]["FeishuQuestion"][];
            warnings: string[];
            failure: components["schemas"]["FeishuFailure"] | null;
        };
        FeishuSync: {
            whole?: boolean;
        };
        Figure: {
            name: "first_word" | "finished_draft" | "notes" | "notes_handled" | "full_mode";
            unit: "seconds" | "share";
            value: number | null;
            samples: number;
            aim: number;
            better: "lower" | "higher";
            met: boolean | null;
        };
        Fix: {
            paragraph: number;
            paragraph_id: string | null;
            start: number;
            quote: string;
            rewrite: string;
            kinds: string[];
            diff: components["schemas"]["DiffPiece"][];
            refusal: string | null;
        };
        Fixes: {
            score_before: number;
            score_after: number;
            accepted: components["schemas"]["Fix"][];
            refused: components["schemas"]["Fix"][];
            untried: number;
        };
        Flight: {
            run: components["schemas"]["Board"] | null;
        };
        ForeshadowView: {
            name: string;
            note: string;
            status: string;
            planted: number | null;
            due: number | null;
            plant: components["schemas"]["FactView"] | null;
            payoff: components["schemas"]["FactView"] | null;
        };
        GateAnswer: {
            gate?: ("estimate" | "questions" | "sketch" | "anchor" | "help" | "sign_off") | null;
            text?: string;
            answers?: string[];
        };
        GenreChoice: {
            id: string;
            name: string;
        };
        GenreWording: {
            name: string;
            tone: string;
            pacing: string;
            avoid: string[];
        };
        GoalProgress: {
            goal: components["schemas"]["Item-Output"];
            written: number;
            tasks: number;
            done: number;
        };
        Grade: {
            confidence: "shaky" | "thin" | "steady";
            rubric: {
                [key: string]: number;
            };
            human: number;
            objections: components["schemas"]["Remark"][];
            specials: ("dialogue" | "mood" | "pacing")[];
            weakest: string;
            tension: number;
            best: string;
            story_hash: string;
            step: string;
            readonly total: number;
        };
        Graph: {
            people: components["schemas"]["Person"][];
            ties: components["schemas"]["Bond"][];
            discovered: boolean;
        };
        HeadingPattern: {
            name: string;
            example: string;
            headings: number;
        };
        History: {
            versions: components["schemas"]["Version"][];
        };
        Hit: {
            key: string;
            chapter: number | null;
            chapter_id: string | null;
            label: string;
            reference: string | null;
            quote: string;
            match: string;
            exact: boolean;
        };
        Hits: {
            hits: components["schemas"]["Hit"][];
            total_exact: number;
            warnings: string[];
        };
        Ignored: {
            chapter: number | null;
            chapter_id: string;
            label: string;
            quote: string;
            at: number;
            id: string;
            dimension: "memory" | "continuity" | "logic" | "character" | "foreshadow" | "pacing" | "style";
            severity: "high" | "medium" | "low";
            message: string;
        };
        ImportForm: {
            file: string[];
            bible?: string | null;
            book?: string | null;
            encoding?: string | null;
            pattern?: string | null;
            adjustments?: string[];
            dry_run?: boolean;
            overwrite?: boolean;
            show?: number | null;
        };
        ImportReport: {
            book: string;
            title: string;
            language: "zh" | "en";
            action: "created" | "updated" | "restored";
            chapters: components["schemas"]["ImportedChapter"][];
            dry_run: boolean;
            encoding: string;
            encodings: string[];
            pattern: string;
            patterns: components["schemas"]["HeadingPattern"][];
            volumes: string[];
            length: number;
            entries: number;
            planned: number;
            paragraphs: string[];
            warnings: string[];
            change_id: string | null;
            affected: components["schemas"]["Passage"][];
        };
        ImportedChapter: {
            part: number;
            number: number | null;
            kind: "chapter" | "front" | "prologue" | "extra";
            label: string;
            title: string;
            volume: string;
            length: number;
            opening: string;
            change: "new" | "changed" | "same" | "kept";
        };
        Insight: {
            report: components["schemas"]["Report"] | null;
            outdated: boolean;
        };
        InsightRequest: {
            everything?: boolean;
        };
        Integration: {
            hosts: components["schemas"]["SetUp"][];
            skill: string;
        };
        IssuedToken: {
            name: string;
            level: "read" | "write" | "owner";
            id: string;
            books: string[] | null;
            created_at: number;
            used_at: number | null;
            revoked_at: number | null;
            secret: string;
        };
        "Item-Input": {
            id: string;
            kind: "event" | "todo" | "goal";
            title: string;
            start?: string | null;
            due?: string | null;
            all_day?: boolean;
            status?: "open" | "done" | "missed" | "moved";
            goal_id?: string | null;
            book?: string | null;
            length?: number | null;
            note?: string;
            feedback?: components["schemas"]["Feedback-Input"][];
            revision?: number;
        };
        "Item-Output": {
            id: string;
            kind: "event" | "todo" | "goal";
            title: string;
            start: string | null;
            due: string | null;
            all_day: boolean;
            status: "open" | "done" | "missed" | "moved";
            goal_id: string | null;
            book: string | null;
            length: number | null;
            note: string;
            feedback: components["schemas"]["Feedback-Output"][];
            revision: number;
        };
        "ItemChange-Input": {
            action: "create" | "update" | "delete";
            title: string;
            start: string | null;
            due: string | null;
            before: components["schemas"]["Item-Input"] | null;
            after: components["schemas"]["Item-Input"] | null;
        };
        "ItemChange-Output": {
            action: "create" | "update" | "delete";
            title: string;
            start: string | null;
            due: string | null;
            before: components["schemas"]["Item-Output"] | null;
            after: components["schemas"]["Item-Output"] | null;
        };
        Job: {
            id: string;
            book: string;
            book_title: string;
            kind: "read" | "audit" | "catch-up" | "insight" | "feishu" | "autopilot";
            label: string;
            chapter_id: string | null;
            chapter_label: string | null;
            state: "queued" | "running" | "waiting" | "paused" | "failed" | "done" | "cancelled";
            message: string | null;
            capped: boolean;
            done: number | null;
            total: number | null;
            trace_id: string;
            requested_by: string | null;
            worker: string | null;
            created_at: number;
            not_before: number;
            started_at: number | null;
            finished_at: number | null;
        };
        JobList: {
            jobs: components["schemas"]["Job"][];
        };
        JobStatus: {
            state: ("queued" | "running" | "waiting" | "paused" | "failed" | "done" | "cancelled") | "none";
            message: string | null;
            job_id: string | null;
            not_before: number | null;
        };
        Joining: {
            chapters: string[];
        };
        JsonValue: unknown;
        KnownNames: {
            names: string[];
        };
        "Learned-Input": {
            title: string;
            language: "zh" | "en";
            style?: components["schemas"]["Style-Input"];
            lessons?: string[];
        };
        "Learned-Output": {
            title: string;
            language: "zh" | "en";
            style: components["schemas"]["Style-Output"];
            lessons: string[];
        };
        Link: {
            kind: "foreshadow" | "return" | "conflict" | "echo" | "meaning";
            name: string;
            earlier: components["schemas"]["Spot"];
            later: components["schemas"]["Spot"];
        };
        ListChange: {
            kind: "rule" | "passage" | "catchphrase" | "word" | "sensitive" | "name";
            text: string;
            remove?: boolean;
        };
        LogStep: {
            kind: "message" | "route" | "call" | "specialist" | "reply" | "proposal" | "confirmed" | "cancelled" | "expired" | "write";
            actor: string;
            detail: string;
            at: number;
        };
        LogTrace: {
            trace_id: string;
            steps: components["schemas"]["LogStep"][];
        };
        Manifest: {
            profile: "lean" | "full";
            prompt: string;
            window: number;
            budget: number;
            tokens: number;
            cast: string[];
            items: components["schemas"]["SlotAccount"][];
            documents: components["schemas"]["DocumentAccount"][];
            missing: components["schemas"]["Missing"][];
            excluded: components["schemas"]["Excluded"][];
            notices: string[];
        };
        Measure: {
            name: string;
            language: "zh" | "en";
            label: string;
            unit: "per_thousand" | "percent" | "length" | "ratio";
            low: number | null;
            high: number | null;
            advice: string;
        };
        Memory: {
            passages: number;
            vectors_due: number | null;
            summaries_due: number;
        };
        MemoryWork: {
            vectors?: boolean;
            summaries?: boolean;
        };
        Missing: {
            slot: string;
            reason: string;
        };
        ModeChoice: {
            id: "cowriter" | "coach" | "autopilot";
            name: string;
            meaning: string;
        };
        ModelForm: {
            name?: string | null;
            profile: components["schemas"]["Profile-Input"];
            key?: string | null;
            roles?: ("writer" | "auditor" | "assistant" | "embedding")[];
        };
        Move: {
            after?: string | null;
            before?: string | null;
        };
        NameCard: {
            id: string;
            kind: "character" | "place" | "item" | "faction" | "term" | "rule" | "redline" | "foreshadow" | "plotline" | "progression" | "event" | "relationship";
            name: string;
            aliases: string[];
            profile: string;
            voice: string;
            motive: string;
            details: {
                [key: string]: string;
            };
            stage: string;
            relationships: components["schemas"]["Tie"][];
            state: components["schemas"]["FactView"][];
            here: components["schemas"]["FactView"][];
            last_seen: components["schemas"]["Sighting"] | null;
            unread: number;
        };
        NewBook: {
            title: string;
            name?: string | null;
            language?: ("zh" | "en") | null;
            genre?: string;
        };
        NewBranch: {
            title?: string;
            idea: string;
            leads_to?: string;
            cost?: string;
            foreshadows?: string[];
            beats?: string[];
            hook?: string;
            ahead?: string[];
            chapter?: string | number | null;
        };
        NewChapter: {
            kind?: "chapter" | "front" | "prologue" | "extra";
            label?: string | null;
            title?: string;
            plan?: components["schemas"]["Plan-Input"];
            before?: string | null;
        };
        NewFact: {
            subject: string;
            attribute: string;
            value: string;
            other?: string;
            chapter?: string | number | null;
            quote?: string;
            phase?: "begins" | "holds" | "ends";
            telling?: "fact" | "memory" | "dream" | "lie" | "rumour";
            given?: boolean;
        };
        NewScene: {
            title: string;
            at?: string;
        };
        NewToken: {
            name: string;
            level?: "read" | "write" | "owner";
            books?: string[];
            all_books?: boolean;
        };
        NewVolume: {
            label?: string | null;
            title?: string;
            first?: string | null;
        };
        Note: {
            chapter: number | null;
            chapter_id: string;
            label: string;
            quote: string;
            id: string;
            paragraph_id: string;
            start: number;
            kind: string;
            dimension: "memory" | "continuity" | "logic" | "character" | "foreshadow" | "pacing" | "style";
            level: number;
            severity: "high" | "medium" | "low";
            blocking: boolean;
            message: string;
            rewrite: string | null;
            against: components["schemas"]["Passage"][];
            source: "rule" | "inspector" | "impact" | "prose";
            state: "open" | "accepted" | "ignored" | "rejected";
        };
        NoteFilter: {
            state?: "open" | "accepted" | "ignored" | "rejected";
            severity?: ("high" | "medium" | "low") | null;
            dimension?: ("memory" | "continuity" | "logic" | "character" | "foreshadow" | "pacing" | "style") | null;
            source?: ("rule" | "inspector" | "impact" | "prose") | null;
            first?: number | null;
            last?: number | null;
            blocking?: boolean;
            focus?: boolean;
            text?: string;
            sort?: "weight" | "chapter" | "severity";
        };
        Occurrence: {
            chapter_id: string;
            chapter: number | null;
            label: string;
            paragraph_id: string;
            before: string;
            after: string;
            count: number;
        };
        OfferedModels: {
            models: string[];
        };
        OpenQuestion: {
            question: string;
            settled_by: string;
        };
        "Order-Input": {
            idea?: string;
            chapters?: number | null;
            volume?: boolean;
            ending?: number | null;
            length?: number | null;
            budget?: number | null;
            parallel?: boolean | null;
            short?: boolean | null;
            unattended?: boolean;
        };
        "Order-Output": {
            idea: string;
            chapters: number | null;
            volume: boolean;
            ending: number | null;
            length: number | null;
            budget: number | null;
            parallel: boolean | null;
            short: boolean | null;
            unattended: boolean;
        };
        Outline: {
            outline: components["schemas"]["PlannedChapter-Input"][];
        };
        OutlinedChapter: {
            id: string;
            number: number | null;
            label: string;
            title: string;
            written: boolean;
            volume_id: string | null;
            plan: components["schemas"]["Plan-Output"];
        };
        OutlinedVolume: {
            id: string;
            label: string;
            title: string;
            first: number | null;
            last: number | null;
            plan: components["schemas"]["Plan-Output"];
        };
        OwnPrompt: {
            text: string;
        };
        "Paragraph-Input": {
            id: string;
            text: string;
            origin?: "author" | "model" | "partial";
        };
        "Paragraph-Output": {
            id: string;
            text: string;
            origin: "author" | "model" | "partial";
        };
        Passage: {
            chapter: number | null;
            chapter_id: string;
            label: string;
            quote: string;
        };
        "PassageEdit-Input": {
            operation: "replace" | "expand" | "patch" | "delete";
            address?: components["schemas"]["Address-Input"];
            text?: string;
            patches?: components["schemas"]["Patch-Input"][];
            base_revision?: number | null;
            expected?: string | null;
            origin?: "author" | "model";
            dry_run?: boolean;
        };
        "PassageEdit-Output": {
            operation: "replace" | "expand" | "patch" | "delete";
            address: components["schemas"]["Address-Output"];
            text: string;
            patches: components["schemas"]["Patch-Output"][];
            base_revision: number | null;
            expected: string | null;
            origin: "author" | "model";
            dry_run: boolean;
        };
        PassageView: {
            chapter_id: string;
            revision: number;
            text: string;
            selection: components["schemas"]["Selection"];
        };
        PasteRequest: {
            id: string;
            role: string;
            purpose: string;
            book_id: string | null;
            chapter_id: string | null;
            text: string;
            problem: string | null;
            created_at: number;
        };
        PasteRequests: {
            requests: components["schemas"]["PasteRequest"][];
        };
        PastedReply: {
            reply: string;
        };
        "Patch-Input": {
            find: string;
            replace: string;
            occurrence?: number | null;
        };
        "Patch-Output": {
            find: string;
            replace: string;
            occurrence: number | null;
        };
        Person: {
            name: string;
            chapters: number;
            first: components["schemas"]["Spot"] | null;
        };
        Phrase: {
            text: string;
            count: number;
            chapters: number;
        };
        Place: {
            id: string;
            caption: string;
            chapter: number;
            is_volume: boolean;
            written: boolean;
        };
        "Plan-Input": {
            goal?: string;
            conflict?: string;
            cast?: string[];
            viewpoint?: string;
            beats?: string[];
            avoid?: string[];
            hook?: string;
            promise?: string;
            payoff?: string;
            custom?: {
                [key: string]: string;
            };
        };
        "Plan-Output": {
            goal: string;
            conflict: string;
            cast: string[];
            viewpoint: string;
            beats: string[];
            avoid: string[];
            hook: string;
            promise: string;
            payoff: string;
            custom: {
                [key: string]: string;
            };
        };
        PlanChange: {
            chapter: number | null;
            label: string;
            before: components["schemas"]["Plan-Output"];
            after: components["schemas"]["Plan-Output"];
        };
        PlanChanged: {
            change_id: string;
            affected: components["schemas"]["Affected"][];
            entries: components["schemas"]["Entry-Output"][];
            chapters: number[];
        };
        PlanChanges: {
            entries?: components["schemas"]["EntryPatch-Input"][];
            chapters?: components["schemas"]["ChapterOutline-Input"][];
            volumes?: components["schemas"]["VolumeOutline-Input"][];
            direction?: components["schemas"]["Direction-Input"];
            replace?: boolean;
        };
        PlanProposal: {
            entries: components["schemas"]["EntryPatch-Output"][];
            chapters: components["schemas"]["ChapterOutline-Output"][];
            volumes: components["schemas"]["VolumeOutline-Output"][];
            direction: components["schemas"]["Direction-Output"];
            missing: number[];
            warnings: string[];
            trace_id: string;
        };
        Planned: {
            chapters: number[];
        };
        "PlannedChapter-Input": {
            chapter?: number | null;
            title?: string;
            goal: string;
            quote?: string;
        };
        "PlannedChapter-Output": {
            chapter: number | null;
            title: string;
            goal: string;
            quote: string;
        };
        Point: {
            quote: string;
            remark: string;
            question: string;
        };
        Posting: {
            heading: string;
            text: string;
            length: number;
            findings: components["schemas"]["ProseFinding"][];
            warnings: string[];
        };
        Power: {
            chapter: number;
            chapter_id: string;
            label: string;
            score: number;
            hook: number;
            payoff: number;
            rewards: number;
            penalty: number;
            hook_quote: string;
            payoff_quotes: string[];
            reward_quotes: string[];
            source: "heuristic" | "model" | "recorded";
        };
        "Preferences-Input": {
            likes?: string;
            chapters?: number;
            parallel?: boolean;
            standard?: components["schemas"]["Standard-Input"];
            learned?: components["schemas"]["Learned-Input"][];
        };
        "Preferences-Output": {
            likes: string;
            chapters: number;
            parallel: boolean;
            standard: components["schemas"]["Standard-Output"];
            learned: components["schemas"]["Learned-Output"][];
        };
        Presence: {
            name: string;
            kind: "character" | "plotline";
            runs: [
                number,
                number
            ][];
            chapters: number;
            last: components["schemas"]["Spot"];
            gap: number;
            absent: boolean;
        };
        "Price-Input": {
            input: number;
            output?: number;
            currency: "CNY" | "USD";
            as_of?: string | null;
        };
        Problem: {
            code: string;
            message: string;
        };
        "Profile-Input": {
            provider?: string;
            model?: string;
            base_url?: string;
            window?: number | null;
            max_output?: number | null;
            price?: components["schemas"]["Price-Input"] | null;
            first_word_seconds?: number | null;
            idle_seconds?: number;
            options?: {
                [key: string]: components["schemas"]["JsonValue"];
            };
        };
        "Profile-Output": {
            provider: string;
            model: string;
            base_url: string;
            window: number | null;
            max_output: number | null;
            price: components["schemas"]["inkledger__llm__presets__Price-Output"] | null;
            first_word_seconds: number | null;
            idle_seconds: number;
            options: {
                [key: string]: components["schemas"]["JsonValue"];
            };
        };
        Progress: {
            total: number;
            done: number;
            failed: number;
            state: "none" | "running" | "waiting" | "paused" | "stopped" | "done";
            message: string | null;
        };
        Promise: {
            text: string;
            made: components["schemas"]["Place"] | null;
            paid: components["schemas"]["Place"] | null;
            status: "planned" | "open" | "overdue" | "scheduled" | "paid" | "unpromised";
        };
        Promises: {
            promises: components["schemas"]["Promise"][];
        };
        PromptList: {
            prompts: components["schemas"]["PromptView"][];
        };
        PromptView: {
            name: string;
            built_in: string;
            own: string | null;
        };
        Proofread: {
            findings: components["schemas"]["ProseFinding"][];
        };
        Proposed: {
            name: string;
            entry: components["schemas"]["Entry-Output"];
            mentions: number;
            first: components["schemas"]["Passage"] | null;
        };
        ProposedBranches: {
            branches: components["schemas"]["Branch"][];
            warnings: string[];
        };
        ProseFinding: {
            kind: string;
            group: "habit" | "repeat" | "length" | "proof";
            dimension: "memory" | "continuity" | "logic" | "character" | "foreshadow" | "pacing" | "style";
            severity: "high" | "medium" | "low";
            message: string;
            paragraph: number;
            paragraph_id: string | null;
            start: number;
            quote: string;
            rewrite: string | null;
            against: components["schemas"]["EarlierText"][];
        };
        "ProseOptions-Input": {
            words?: string[];
            waived_rules?: string[];
            waived_passages?: string[];
            catchphrases?: string[];
            names?: string[];
            sensitive?: string[];
            anchors?: string[];
            strict?: boolean;
        };
        "ProseOptions-Output": {
            words: string[];
            waived_rules: string[];
            waived_passages: string[];
            catchphrases: string[];
            names: string[];
            sensitive: string[];
            anchors: string[];
            strict: boolean;
        };
        ProsePage: {
            html: string;
        };
        ProseReport: {
            caveat: string;
            baseline: "default" | "strict" | "calibrated";
            warnings: string[];
            measures: components["schemas"]["Measure"][];
            chapters: components["schemas"]["ChapterCheck"][];
            phrases: components["schemas"]["Phrase"][];
        };
        Provider: {
            name: string;
            title: string;
            protocol: string;
            base_url: string;
            key_url: string;
            local: boolean;
            models: components["schemas"]["ProviderModel"][];
        };
        ProviderLimit: {
            provider: string;
            at_once: number;
        };
        ProviderModel: {
            id: string;
            embedding: boolean;
            window: number | null;
            price: components["schemas"]["inkledger__llm__presets__Price-Output"] | null;
        };
        ProviderView: {
            provider: string;
            models: string[];
            at_once: number;
            calls: number;
            waiting: number;
        };
        Question: {
            question?: string;
        };
        Reader: {
            reader: "casual" | "picky" | "writer";
            stop: components["schemas"]["Response"] | null;
            responses: components["schemas"]["Response"][];
        };
        RecentChanges: {
            changes: components["schemas"]["BookChange"][];
        };
        RecordedCall: {
            created_at: number;
            trace_id: string;
            role: string;
            purpose: string;
            model: string;
            input_tokens: number;
            output_tokens: number;
            estimated: boolean;
            seconds: number;
            first_word_seconds: number | null;
            cost: number | null;
            currency: ("CNY" | "USD") | null;
            outcome: string;
        };
        Reference: {
            id: string;
            name: string;
            length: number;
        };
        "ReferenceText-Input": {
            name: string;
            text: string;
            replace?: boolean;
        };
        "ReferenceText-Output": {
            name: string;
            text: string;
            replace: boolean;
        };
        References: {
            references: components["schemas"]["Reference"][];
        };
        Refusal: {
            error: components["schemas"]["Problem"];
        };
        Relation: {
            stage?: string;
            chapter?: number | null;
            people: string[];
        };
        Remark: {
            check: string;
            quote: string;
            message: string;
        };
        Rename: {
            entry: string;
            name: string;
            aliases?: {
                [key: string]: string;
            };
            skip?: string[];
        };
        RenameDone: {
            change_id: string;
            affected: components["schemas"]["Affected"][];
            paragraphs: number;
            left: components["schemas"]["Repair"][];
        };
        Repair: {
            chapter_id: string;
            paragraph_id: string;
            before: string;
            after: string;
            note_ids: string[];
            chapter: number | null;
            label: string;
            published: boolean;
            diff: components["schemas"]["DiffPiece"][];
        };
        RepairRequest: {
            note_ids?: string[] | null;
        };
        Repairs: {
            repairs: components["schemas"]["Repair"][];
            warnings: string[];
        };
        Replaced: {
            change_id: string;
            affected: components["schemas"]["Affected"][];
            count: number;
            paragraph_count: number;
            chapter_count: number;
            paragraphs: components["schemas"]["Occurrence"][];
            warnings: string[];
        };
        Replacement: {
            find: string;
            replacement?: string;
            match_case?: boolean;
            whole_words?: boolean;
            chapters?: string;
            skip?: string[];
            expected?: number | null;
        };
        ReplacementPreview: {
            count: number;
            paragraph_count: number;
            chapter_count: number;
            paragraphs: components["schemas"]["Occurrence"][];
            warnings: string[];
        };
        Report: {
            created_at: number;
            heuristics: string[];
            coverage: components["schemas"]["Coverage"];
            reading_power: components["schemas"]["Power"][];
            tension: components["schemas"]["ChapterTension"][];
            drift: components["schemas"]["Drift"];
            foreshadows: components["schemas"]["Thread"][];
            presence: components["schemas"]["Presence"][];
            graph: components["schemas"]["Graph"];
            links: components["schemas"]["Link"][];
            ignored_notes: components["schemas"]["Ignored"][];
            readers: components["schemas"]["Reader"][];
        };
        Reported: {
            check: string;
            chapter_id: string | null;
            label: string;
            quote: string;
            message: string;
            repaired: boolean;
        };
        Requested: {
            job_ids: string[];
        };
        Reserve: {
            book: string;
            title: string;
            chapters: number;
            has_published: boolean;
        };
        Response: {
            chapter: number;
            chapter_id: string;
            label: string;
            urge: number;
            stops: boolean;
            quote: string;
            reason: string;
        };
        Restore: {
            revision: number;
            force?: boolean;
        };
        Resumption: {
            budget?: number | null;
            unattended?: boolean | null;
        };
        Review: {
            notes: components["schemas"]["Note"][];
            states: {
                [key: string]: number;
            };
        };
        ReviewFocus: {
            genre: string;
            preset: "serial" | "genre" | "literary";
            focus: string;
            dimensions: ("memory" | "continuity" | "logic" | "character" | "foreshadow" | "pacing" | "style")[];
            order: string[];
            weights: components["schemas"]["Weights"];
            blocking_level: number;
            foreshadow_window: number;
            avoid: string[];
        };
        Revision: {
            before: string;
            after: string;
            diff: components["schemas"]["DiffPiece"][];
            length_before: number;
            length_after: number;
            warnings: string[];
            edit: components["schemas"]["PassageEdit-Output"];
        };
        RevisionRequest: {
            way?: "rewrite" | "expand" | "shorten" | "viewpoint" | "person" | "style";
            instruction?: string;
            length?: number | null;
            earlier?: string[];
            address: components["schemas"]["Address-Input"];
            expected?: string | null;
        };
        Rewrite: {
            chapter_id: string;
            paragraph_id: string;
            before: string;
            after: string;
            note_ids?: string[];
        };
        RoleHolder: {
            name?: string | null;
        };
        Roster: {
            models: components["schemas"]["SavedModel"][];
            roles: {
                [key: string]: string;
            };
            environment: string | null;
            ready: boolean;
        };
        RunChapter: {
            id: string;
            number: number | null;
            label: string;
            title: string;
            status: "outline" | "draft" | "revising" | "final" | "published";
            length: number;
            stage: "planned" | "drafted" | "checking" | "ready" | "locked" | "stuck" | "yours";
            grade: components["schemas"]["Grade"] | null;
            retries: number;
        };
        Save: {
            base_revision: number;
            paragraphs: components["schemas"]["Paragraph-Input"][];
        };
        Saved: {
            change_id: string;
            affected: components["schemas"]["Affected"][];
            revision: number;
            length: number;
            paragraphs: components["schemas"]["Paragraph-Output"][] | null;
        };
        SavedModel: {
            name: string;
            title: string;
            profile: components["schemas"]["Profile-Output"];
            window: number;
            price: components["schemas"]["inkledger__llm__presets__Price-Output"] | null;
            has_key: boolean;
        };
        SceneParagraph: {
            number: number;
            id: string;
            opening: string;
        };
        SceneView: {
            title: string;
            paragraph_id: string;
            length: number;
            paragraphs: components["schemas"]["SceneParagraph"][];
        };
        Scenes: {
            chapter_id: string;
            revision: number;
            scenes: components["schemas"]["SceneView"][];
        };
        Selection: {
            start: components["schemas"]["TextPoint"];
            end: components["schemas"]["TextPoint"];
        };
        SetAside: {
            id: string;
            body: string;
            created_at: number;
        };
        SetUp: {
            host: string;
            name: string;
            where: string;
            text: string;
        };
        "Settings-Input": {
            language?: ("zh" | "en") | null;
            auto_audit?: boolean;
            audit_pause_seconds?: number;
            ghost_text?: boolean;
            auto_insight?: boolean;
            catch_up_concurrency?: number;
            audits_per_worker?: number;
            provider_limits?: {
                [key: string]: number;
            };
            currency?: "CNY" | "USD";
            yuan_per_dollar?: number;
            daily_cap?: number;
            backup_folder?: string | null;
            backups_kept?: number;
            time_zone?: string | null;
        };
        "Settings-Output": {
            language: ("zh" | "en") | null;
            auto_audit: boolean;
            audit_pause_seconds: number;
            ghost_text: boolean;
            auto_insight: boolean;
            catch_up_concurrency: number;
            audits_per_worker: number;
            provider_limits: {
                [key: string]: number;
            };
            currency: "CNY" | "USD";
            yuan_per_dollar: number;
            daily_cap: number;
            backup_folder: string | null;
            backups_kept: number;
            time_zone: string | null;
        };
        Shelf: {
            books: components["schemas"]["BookCard"][];
        };
        Sighting: {
            chapter_id: string;
            label: string;
            quote: string;
        };
        SlotAccount: {
            slot: string;
            title: string;
            protected: boolean;
            characters_before: number;
            characters_after: number;
            tokens: number;
            state: "whole" | "cut" | "excluded";
        };
        SourceLink: {
            label: string;
            book: string | null;
            chapter_id: string | null;
            quote: string;
            screen: string;
        };
        SpecialistCard: {
            name: string;
            title: string;
            persona: string;
            when: string;
            example: string;
            may: {
                [key: string]: ("work" | "setting" | "character" | "relation" | "state" | "outline" | "foreshadow" | "plotline" | "event" | "branch" | "chapter" | "summary" | "context" | "finding" | "agenda")[];
            };
        };
        Specialists: {
            specialists: components["schemas"]["SpecialistCard"][];
        };
        Spent: {
            calls: number;
            tokens: number;
            cost: number;
            currency: "CNY" | "USD";
        };
        Split: {
            paragraph_id: string;
            title?: string;
        };
        Spot: {
            chapter: number | null;
            chapter_id: string;
            label: string;
            quote: string;
            at: number;
        };
        Stage: {
            text: string;
            spot: components["schemas"]["Spot"] | null;
        };
        "Standard-Input": {
            steady_rubric?: number;
            thin_rubric?: number;
            steady_answers?: number;
            thin_answers?: number;
        };
        "Standard-Output": {
            steady_rubric: number;
            thin_rubric: number;
            steady_answers: number;
            thin_answers: number;
        };
        Standing: {
            name: string;
            facts: components["schemas"]["FactView"][];
        };
        StateView: {
            facts: components["schemas"]["FactView"][];
            unread: (number | string)[];
            suggestions: string[];
        };
        Steering: {
            text: string;
        };
        Storage: {
            warnings: string[];
        };
        StoredBackup: {
            name: string;
            path: string;
            made_at: string;
            reason: "daily" | "migration" | "manual" | "replaced";
        };
        Stretch: {
            first: number;
            last: number;
            title: string;
            course: string;
            is_volume: boolean;
        };
        Stuck: {
            chapter?: string | number | null;
            question?: string;
        };
        Studio: {
            database: "sqlite" | "postgresql";
            workers: components["schemas"]["WorkerView"][];
            providers: components["schemas"]["ProviderView"][];
            warnings: string[];
        };
        "Style-Input": {
            vocabulary?: string;
            syntax?: string;
            rhetoric?: string;
            perspective?: string;
            emotion?: string;
            dialogue?: string;
            samples?: string[];
            notes?: string;
        };
        "Style-Output": {
            vocabulary: string;
            syntax: string;
            rhetoric: string;
            perspective: string;
            emotion: string;
            dialogue: string;
            samples: string[];
            notes: string;
        };
        StyleDrift: {
            chapter: number;
            chapter_id: string;
            label: string;
            distance: number;
            drifted: boolean;
            reasons: string[];
            quote: string;
        };
        Swap: {
            entered: string;
            left: string;
            to: "verified" | "open";
            chapter_id: string | null;
        };
        SyncConflict: {
            file: string;
            kept_as: string;
            reason: string;
        };
        SyncReport: {
            change_id: string;
            affected: components["schemas"]["Affected"][];
            folder: string;
            read: string[];
            written: string[];
            conflicts: components["schemas"]["SyncConflict"][];
            warnings: string[];
        };
        SyncRequest: {
            folder?: string | null;
        };
        "Tension-Input": {
            opening: number;
            middle: number;
            end: number;
            quotes?: string[];
        };
        "Tension-Output": {
            opening: number;
            middle: number;
            end: number;
            quotes: string[];
        };
        TextPoint: {
            paragraph_id: string;
            offset: number;
        };
        Thread: {
            name: string;
            status: "planned" | "open" | "due" | "overdue" | "paid";
            note: string;
            due: number | null;
            plant: components["schemas"]["Spot"] | null;
            payoff: components["schemas"]["Spot"] | null;
            source: "heuristic" | "ledger";
        };
        Tick: {
            done: boolean;
        };
        Tie: {
            name: string;
            stage: string;
        };
        Token: {
            name: string;
            level: "read" | "write" | "owner";
            id: string;
            books: string[] | null;
            created_at: number;
            used_at: number | null;
            revoked_at: number | null;
        };
        Tokens: {
            tokens: components["schemas"]["Token"][];
        };
        Topic: {
            name: string;
            text: string;
            assumed: boolean;
        };
        Trial: {
            model: string;
            seconds: number;
            dimensions?: number | null;
        };
        Undo: {
            change_id?: string | null;
        };
        Undone: {
            change_id: string;
            affected: components["schemas"]["Affected"][];
            reason: string;
        };
        Unfinished: {
            chapter: number | null;
            chapter_id: string;
            label: string;
            state: string;
            message: string | null;
        };
        Usage: {
            currency: "CNY" | "USD";
            today: number;
            daily_cap: number;
            days: number;
            cost: number;
            lines: components["schemas"]["UsageLine"][];
            books: components["schemas"]["UsageShare"][];
            chapters: components["schemas"]["UsageShare"][];
            latest: components["schemas"]["RecordedCall"][];
        };
        UsageLine: {
            calls: number;
            failed: number;
            unpriced: number;
            input_tokens: number;
            output_tokens: number;
            seconds: number;
            cost: number;
            role: string;
            model: string;
        };
        UsageShare: {
            calls: number;
            failed: number;
            unpriced: number;
            input_tokens: number;
            output_tokens: number;
            seconds: number;
            cost: number;
            key: string | null;
            label: string | null;
        };
        VerifiedLine: {
            number: number;
            text: string;
            chapter_id: string | null;
            quote: string;
            withdraws: number | null;
            label: string;
            holds: boolean;
        };
        Version: {
            author: string;
            reason: string;
            who: string;
            what: string;
            revision: number;
            previous: number | null;
            created_at: number | null;
            length: number;
            gained: number;
            draft_id: string | null;
        };
        VersionText: {
            revision: number;
            text: string;
            lines: components["schemas"]["ComparedLine"][];
        };
        Volume: {
            id: string;
            label: string;
            title: string;
        };
        VolumeChanged: {
            change_id: string;
            affected: components["schemas"]["Affected"][];
            id: string;
            number: number;
            label: string;
            title: string;
            first_chapter_id: string;
            chapters: number[];
            length: number;
        };
        VolumeChanges: {
            label?: string | null;
            title?: string | null;
        };
        VolumeMove: {
            before?: string | null;
        };
        "VolumeOutline-Input": {
            volume: string;
            plan: components["schemas"]["Plan-Input"];
        };
        "VolumeOutline-Output": {
            volume: string;
            plan: components["schemas"]["Plan-Output"];
        };
        VolumeView: {
            id: string;
            number: number;
            label: string;
            title: string;
            first_chapter_id: string;
            chapters: number[];
            length: number;
        };
        Volumes: {
            volumes: components["schemas"]["VolumeView"][];
        };
        Waiting: {
            kind: "estimate" | "questions" | "sketch" | "anchor" | "help" | "sign_off";
            chapter_id: string | null;
            reasons: string[];
            questions: components["schemas"]["Asked"][];
        };
        Wanted: {
            what: "character" | "place" | "item" | "faction" | "term" | "rule" | "redline" | "foreshadow" | "plotline" | "progression" | "event" | "relationship" | "intent" | "focus" | "background" | "style" | "chapters" | "volume";
            guidance?: string;
            target?: string | null;
            count?: number | null;
            first?: number | null;
        };
        Week: {
            today: string;
            zone: string;
            days: components["schemas"]["Day"][];
            goals: components["schemas"]["GoalProgress"][];
            waiting: components["schemas"]["Item-Output"][];
            pace: number | null;
            reserves: components["schemas"]["Reserve"][];
        };
        Weights: {
            setting: number;
            character: number;
            foreshadow: number;
            timeline: number;
            presence: number;
        };
        Wellbeing: {
            days: number;
            figures: components["schemas"]["Figure"][];
        };
        WorkerView: {
            id: string;
            started_at: number;
            running: number;
            same_setup: boolean;
        };
        WorkingChanges: {
            goal?: string | null;
            next?: string | null;
            core?: components["schemas"]["CoreChange"] | null;
            opens?: components["schemas"]["OpenQuestion"] | null;
            settles?: string | null;
        };
        WorkingLedger: {
            beliefs: components["schemas"]["Beliefs"] | null;
            verified: components["schemas"]["VerifiedLine"][];
        };
        WriteCard: {
            id: string;
            status: "open" | "applied" | "cancelled" | "expired";
            changes: components["schemas"]["CardChange"][];
            change_id: string | null;
        };
        inkledger__actions__bible__Proposals: {
            proposals: components["schemas"]["Proposed"][];
        };
        inkledger__actions__loose_notes__Proposals: {
            outline: components["schemas"]["PlannedChapter-Output"][];
            entries: components["schemas"]["Entry-Output"][];
            warnings: string[];
        };
        inkledger__audit__estimate__Price: {
            chapters: number;
            calls: number;
            input_tokens: number;
            output_tokens: number;
            cost: number | null;
            currency: "CNY" | "USD";
            seconds: number;
        };
        "inkledger__llm__presets__Price-Output": {
            input: number;
            output: number;
            currency: "CNY" | "USD";
            as_of: string | null;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    list_genres: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GenreChoice"][];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    list_shelf: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Shelf"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    create_book: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewBook"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BookView"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_book: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BookView"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    delete_book: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Shelf"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    update_book: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["BookChanges"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BookView"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    archive_book: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Archiving"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BookCard"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    undo_change: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Undo"] | null;
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Undone"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    redo_change: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Undone"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    add_chapter: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewChapter"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Arranged"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_chapter: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
                n: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChapterView"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    delete_chapter: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
                n: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Changed"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    update_chapter: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
                n: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChapterChanges"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChapterView"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    save_text: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
                n: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Save"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Saved"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    replace_body: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
                n: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Body"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Saved"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    move_chapter: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
                n: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Move"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Changed"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    renumber_chapters: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
                n: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Changed"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    split_chapter: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
                n: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Split"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Arranged"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    merge_chapters: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
                n: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Arranged"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    settle_set_aside: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
                n: string;
                set_aside_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChapterView"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    list_volumes: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Volumes"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    add_volume: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewVolume"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["VolumeChanged"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    delete_volume: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
                volume: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Changed"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    update_volume: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
                volume: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["VolumeChanges"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["VolumeChanged"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    move_volume: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
                volume: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["VolumeMove"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["VolumeChanged"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    move_into_volume: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
                volume: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Joining"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["VolumeChanged"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    list_scenes: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
                n: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Scenes"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    add_scene: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
                n: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewScene"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Saved"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    list_changes: {
        parameters: {
            query?: {
                limit?: number;
            };
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RecentChanges"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    list_history: {
        parameters: {
            query?: {
                every?: boolean;
            };
            header?: never;
            path: {
                book: string;
                n: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["History"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_version: {
        parameters: {
            query?: {
                against?: number | null;
            };
            header?: never;
            path: {
                book: string;
                n: string;
                revision: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["VersionText"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    restore_version: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
                n: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Restore"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Saved"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_manifest: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
                n: string;
                draft_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Manifest"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    preview_replacement: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Replacement"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReplacementPreview"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    replace_text: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Replacement"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Replaced"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    list_names: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
                n: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["KnownNames"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_card: {
        parameters: {
            query: {
                name: string;
            };
            header?: never;
            path: {
                book: string;
                n: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NameCard"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    prepare_posting: {
        parameters: {
            query?: {
                indent?: boolean;
            };
            header?: never;
            path: {
                book: string;
                n: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Posting"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    write_draft: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
                n: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["DraftRequest"] | null;
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": string;
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_notes: {
        parameters: {
            query?: {
                decided?: boolean;
            };
            header?: never;
            path: {
                book: string;
                n: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Note"][];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    events: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": string;
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": components["schemas"]["Refusal"];
                };
            };
        };
    };
    audit_report: {
        parameters: {
            query?: {
                n?: string | null;
            };
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AuditReport"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    check_rules: {
        parameters: {
            query?: {
                n?: string | null;
            };
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AuditReport"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    request_audit: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
                n: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Requested"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    cancel_audit: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
                n: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AuditStatus"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    price_catch_up: {
        parameters: {
            query?: {
                facts_only?: boolean;
            };
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["inkledger__audit__estimate__Price"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_catch_up: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Progress"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    start_catch_up: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CatchUp"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Requested"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    cancel_catch_up: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Progress"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    decide_note: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
                note_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Decision"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Changed"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    review_notes: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NoteFilter"] | null;
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Review"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_review_focus: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReviewFocus"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    decide_notes: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Decisions"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Decided"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    list_deadlines: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Deadline"][];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    list_entries: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Entries"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    add_entry: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Entry-Input"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EntryChanged"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_entry: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
                entry_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Entry-Output"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    update_entry: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
                entry_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Entry-Input"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EntryChanged"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    delete_entry: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
                entry_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Changed"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    list_proposals: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["inkledger__actions__bible__Proposals"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    choose_proposals: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Choice"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Changed"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    list_facts: {
        parameters: {
            query?: {
                before?: string | null;
                chapter?: string | null;
            };
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Facts"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    add_fact: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewFact"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FactChanged"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    delete_fact: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
                fact_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Changed"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    correct_fact: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
                fact_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Correction"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FactChanged"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_state: {
        parameters: {
            query: {
                name: string;
                before?: string | null;
            };
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StateView"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_world: {
        parameters: {
            query?: {
                before?: string | null;
            };
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Standing"][];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    list_foreshadows: {
        parameters: {
            query?: {
                before?: string | null;
            };
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ForeshadowView"][];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    propose_repairs: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RepairRequest"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Repairs"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    accept_repair: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Rewrite"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Changed"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    preview_rename: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Rename"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Repairs"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    rename: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Rename"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RenameDone"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    read_passage: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
                n: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Address-Input"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PassageView"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    edit_passage: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
                n: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PassageEdit-Input"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Edited"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    propose_revision: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
                n: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RevisionRequest"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Revision"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    complete_text: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
                n: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Caret"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Completion"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    propose_branches: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Stuck"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProposedBranches"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    list_branches: {
        parameters: {
            query?: {
                status?: ("open" | "adopted" | "dismissed") | null;
            };
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Branch"][];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    add_branch: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewBranch"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BranchChanged"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    update_branch: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
                branch_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["BranchChanges"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BranchChanged"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    adopt_branch: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
                branch_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Adoption"] | null;
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Adopted"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_outline: {
        parameters: {
            query?: {
                first?: number | null;
                last?: number | null;
            };
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BookOutline"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    change_plan: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PlanChanges"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlanChanged"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    propose_plan: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Wanted"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlanProposal"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    list_promises: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Promises"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    diagnose_chapter: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
                n: string | null;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Question"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Diagnosed"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    advance_stage: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
                entry_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Advance"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EntryChanged"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    relate: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Relation"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EntryChanged"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_craft: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CraftView"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    list_prompts: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PromptList"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    set_prompt: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
                name: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["OwnPrompt"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PromptList"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    show_context: {
        parameters: {
            query?: {
                profile?: ("lean" | "full") | null;
                guidance?: string;
                length?: number | null;
                mode?: "sliced" | "full" | "fast";
            };
            header?: never;
            path: {
                book: string;
                n: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Manifest"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    choose_context: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ContextChoice"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ContextSettings-Output"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    search_book: {
        parameters: {
            query: {
                query: string;
                limit?: number;
                offset?: number;
                before?: string | null;
            };
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Hits"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    show_memory: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Memory"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    build_memory: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MemoryWork"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Memory"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    list_references: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["References"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    add_reference: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ReferenceText-Input"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AddedReference"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    remove_reference: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
                reference: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReferenceText-Output"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    add_reference_file: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["Body_add_reference_file"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AddedReference"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    check_book: {
        parameters: {
            query?: {
                baseline?: "default" | "strict";
                findings?: boolean;
            };
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProseReport"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    show_prose_page: {
        parameters: {
            query?: {
                baseline?: "default" | "strict";
            };
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProsePage"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    show_prose_lists: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProseOptions-Output"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    change_prose_list: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ListChange"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProseOptions-Output"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    calibrate_book: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Anchors"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Calibration"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    check_chapter_prose: {
        parameters: {
            query?: {
                baseline?: "default" | "strict";
            };
            header?: never;
            path: {
                book: string;
                n: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChapterProse"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    proofread_chapter: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
                n: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Proofread"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    propose_fixes: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
                n: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Fixes"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_insight: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Insight"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    request_insight: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["InsightRequest"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Requested"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    survey_book: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Report"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    insight_status: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JobStatus"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    price_insight: {
        parameters: {
            query?: {
                everything?: boolean;
            };
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["inkledger__audit__estimate__Price"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    record_chapter_tension: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
                n: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Tension-Input"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tension-Output"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_autopilot: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Flight"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    start_autopilot: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Order-Input"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Board"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    cancel_autopilot: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Board"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    answer_autopilot: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["GateAnswer"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Board"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    steer_autopilot: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Steering"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Board"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    pause_autopilot: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Board"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    resume_autopilot: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Resumption"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Board"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_working_ledger: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WorkingLedger"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    steer_working_ledger: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WorkingChanges"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WorkingLedger"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_autopilot_preferences: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Preferences-Output"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    set_autopilot_preferences: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Preferences-Input"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Preferences-Output"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    open_sample: {
        parameters: {
            query?: {
                language?: "zh" | "en";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ImportReport"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    preview_export: {
        parameters: {
            query?: {
                format?: "txt" | "md" | "docx" | "epub" | "folder" | "archive" | "bible";
                chapters?: string;
            };
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ExportSummary"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    sync_mirror: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SyncRequest"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SyncReport"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    accept_outline: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Outline"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Planned"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    import_book: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["ImportForm"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ImportReport"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    export_book: {
        parameters: {
            query?: {
                format?: "txt" | "md" | "docx" | "epub" | "folder" | "archive" | "bible";
                chapters?: string;
                split?: boolean;
                comments?: boolean;
                verbatim?: boolean;
            };
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    propose_from_notes: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "multipart/form-data": components["schemas"]["Body_propose_from_notes"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["inkledger__actions__loose_notes__Proposals"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_feishu_app: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FeishuApp"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    set_feishu_app: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["FeishuLogin"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FeishuApp"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    forget_feishu_app: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FeishuApp"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    rebuild_from_feishu: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["FeishuRebuild"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FeishuStatus"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_feishu: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FeishuStatus"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    link_feishu: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["FeishuPlace"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FeishuStatus"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    unlink_feishu: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FeishuStatus"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    set_feishu_options: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["FeishuOptions-Input"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FeishuStatus"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    sync_feishu: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["FeishuSync"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FeishuStatus"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    answer_feishu: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["FeishuAnswers"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FeishuStatus"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    list_agenda: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Agenda"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_week: {
        parameters: {
            query?: {
                day?: string | null;
                now?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Week"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    propose_agenda: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AgendaAsk"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AgendaReply"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    apply_agenda: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AgendaPlan-Input"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AgendaChanged"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    tick_item: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                item_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Tick"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AgendaChanged"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    undo_agenda: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AgendaUndone"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    redo_agenda: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AgendaUndone"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    export_agenda: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_chat: {
        parameters: {
            query?: {
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Chat"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    send_message: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChatMessage-Input"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChatReply"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    withdraw_message: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                trace_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Chat"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    confirm_card: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                card_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DecidedCard"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    cancel_card: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                card_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DecidedCard"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_audit_log: {
        parameters: {
            query?: {
                trace_id?: string | null;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AuditLog"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    list_specialists: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Specialists"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_integration: {
        parameters: {
            query?: {
                role?: string | null;
                url?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Integration"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_delegation: {
        parameters: {
            query?: {
                task?: string;
            };
            header?: never;
            path: {
                book: string;
                role: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Delegation"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_settings: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Settings-Output"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    change_settings: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Settings-Input"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Settings-Output"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    list_models: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Roster"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    add_model: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ModelForm"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Roster"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    list_providers: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Provider"][];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    try_form: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ModelForm"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Trial"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    offered_models: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ModelForm"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OfferedModels"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    assign_role: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                role: "writer" | "auditor" | "assistant" | "embedding";
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RoleHolder"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Roster"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    remove_model: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Roster"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    read_usage: {
        parameters: {
            query?: {
                days?: number;
                trace_id?: string | null;
                book?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Usage"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    read_health: {
        parameters: {
            query?: {
                days?: number;
                book?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Wellbeing"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    resume_capped: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Requested"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    list_paste_requests: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PasteRequests"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    show_paste_request: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                request_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PasteRequest"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    reply_to_paste_request: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                request_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PastedReply"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PasteRequest"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    drop_paste_request: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                request_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PasteRequest"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    list_backups: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Backups"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    make_backup: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StoredBackup"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    check_storage: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Storage"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    list_jobs: {
        parameters: {
            query?: {
                book?: string | null;
                finished?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JobList"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    cancel_job: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
                job_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JobList"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    resume_job: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                book: string;
                job_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Requested"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_access: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Access"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    list_tokens: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tokens"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    add_token: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewToken"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IssuedToken"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    revoke_token: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                token: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tokens"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_studio: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Studio"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    limit_provider: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ProviderLimit"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Studio"];
                };
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    health: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        [key: string]: string;
                    };
                };
            };
        };
    };
}
