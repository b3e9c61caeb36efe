import{a as bt}from"./chunk-ETPWNO5M.js";import{a as F,b as kt}from"./chunk-KDI2RQAA.js";import{$ as W,A as tt,B as H,C as et,Da as N,E as st,Ea as D,F as ot,Q as rt,R as nt,S as P,T as it,Z as at,_ as lt,a as J,aa as T,b as i,ba as _,ca as y,d as u,da as ct,f as b,g as C,h as k,ha as pt,ia as ht,j as A,ja as ut,k as w,ka as dt,l as q,la as ft,ma as mt,na as gt,oa as wt,p as j,r as Y,sa as $t,t as Q,u as M,v as X,va as yt,w as Z,y as L}from"./chunk-MTDZP2CP.js";var R={pegs:0,symbols:[]};function xt(s,t,e){let o=i`
<button class="primary" data-enter ?data-unready=${s.picks.includes("")}
@click=${()=>s.answer()}>${e.button}</button>`;if(e.kind==="code")return[ht(s,t),ut(s,e)];if(e.kind==="pause")return o;if(e.kind==="yes_or_no")return i`
<div class="answer">
<button @click=${()=>s.say("no")}>No</button>
<button class="primary" data-enter @click=${()=>s.say("yes")}>Yes</button>
</div>`;if(e.kind==="choice")return Lt(s,e);if(e.taps.length===0)return Dt(s,e);let r=e.taps.map((h,p)=>Tt(s,t,h,p)),[{counts:n,mark:a}]=e.taps[0].taps,l=n.length>0?"counts":a&&"marks";return i`<div class="taps" data-clue=${l}>${r}</div>${r.length>1?o:u}`}function Lt(s,{choices:t,selected:e}){let o=t.map((r,n)=>i`
<li>
<button class=${n===e?"primary":""} ?data-enter=${n===e}
@click=${()=>s.say(String(n+1))}>
<span class="number">${n+1}</span> ${r}
</button>
</li>`);return i`<ol class="choice-list">${o}</ol>`}function Tt(s,t,{taps:e,label:o,peg:r},n){let{picks:a}=s,l=a.length>1,h=e.map(c=>i`
<button aria-label=${c.label} ?data-harmless=${l}
aria-pressed=${l?a[n]===c.text:u}
@click=${()=>s.pick(n,c.text)}>${Nt(t,c)}</button>`),p=i`<span class="heading" aria-hidden="true">${r?M(t,r):o}</span>`;return i`
<div class="tap-row" role="group" aria-label=${o||"Answers"}>
${o?p:u}
<div>${h}</div>
</div>`}function Nt(s,{label:t,pegs:e,mark:o,counts:r}){return r.length>0?et(s,{exact:r[0],partial:r[1]}):e?i`<span class="pegs">${[...e].map(n=>M(s,n))}</span>`:o?i`<span class="mark ${o}"></span>`:t}function Dt(s,{label:t,button:e}){return i`
<form class="text-answer" @submit=${async r=>{r.preventDefault();let n=r.target;await s.say(String(new FormData(n).get("text")))&&n.reset()}}>
<input name="text" aria-label=${t} autocomplete="off" autocapitalize="off" spellcheck="false">
<button class="primary">${e}</button>
</form>`}function B(s,t){var l,h;let{view:e,picks:o}=s;if(!(e!=null&&e.question)||!at(t))return;let r=o.indexOf(""),n=(l=e.question.taps[r])==null?void 0:l.taps.find(({text:p})=>p.toLowerCase()===t.key.toLowerCase()),a=o.map(Boolean).lastIndexOf(!0);n?(s.pick(r,n.text),W(t)):t.key==="Backspace"&&a>=0?(s.pick(a,""),W(t)):lt(s,((h=e.board)==null?void 0:h.rules)??R,t)}var x=class{view=null;draft=new _(null);board=null;picks=[];notice=null;isWorking=!1;constructor(t,e){this.connection=t,this.redraw=e}begin(){}request(t){return this.connection.request(t)}get isComposing(){var t,e;return((e=(t=this.view)==null?void 0:t.question)==null?void 0:e.kind)==="code"}get buttons(){var t,e;return(((e=(t=this.view)==null?void 0:t.question)==null?void 0:e.actions)??[]).map(o=>({label:o.label,word:o.word,isDanger:o.warning!=="",press:()=>this.#e(o)}))}edit(t){t(this.draft),this.notify(null)}answer(){let{draft:t,picks:e}=this;this.isWorking||(e.includes("")?this.notify({text:"Pick one in each row first.",tone:"bad"}):this.isComposing?t.isFull?this.#t():this.notify(t.reminderToFill):this.say(e.join(" ")))}pick(t,e){this.picks.length===1?this.say(e):(this.picks[t]=e,this.notify(null))}say(t){return this.send({type:"act",text:t})}notify(t){this.notice=t,this.redraw()}followLink(){var t;((t=this.notice)==null?void 0:t.text)===w.message&&this.connection.isOpen&&(this.notice=null)}async send(t){if(this.isWorking)return!1;this.isWorking=!0,this.notify(null);let e=await this.request(t);return this.isWorking=!1,this.notify(e?{text:e.message,tone:"bad"}:this.notice),e===null}takeView(t){let{board:e,question:o}=t;Ft(this.board,e)?$(this.board,e)&&this.draft.restore():this.draft=new _({pegs:Array((e==null?void 0:e.rules.pegs)??0).fill("")}),this.draft.sent=null,$(St(this.view),St(t))||(this.picks=(o==null?void 0:o.taps.map(()=>""))??[]),this.view=t,this.board=e}async#t(){let{draft:t}=this,e=t.code;t.commit({type:"act"}),!await this.say(e)&&!this.mayHaveCounted&&(t.restore(),this.redraw())}get mayHaveCounted(){return!1}async#e(t){(t.warning===""||await kt(t))&&await this.send({type:"act",action:t.word})}};function $(s,t){return JSON.stringify(s)===JSON.stringify(t)}function Ft(s,t){return!s||!t||!$(s.rules,t.rules)?!1:$(s.rows,t.rows.slice(0,s.rows.length))}function St(s){var t,e,o;return[(t=s==null?void 0:s.question)==null?void 0:t.taps,(e=s==null?void 0:s.board)==null?void 0:e.rows,(o=s==null?void 0:s.board)==null?void 0:o.pending]}var Rt={text:"The connection was lost, so that did not count. Try it again.",tone:"bad"},I=class extends x{#t;#e=!1;#o={type:"act"};#s;constructor(t,e,o){let r=new q({opened:()=>this.#n(),failed:o});super(r.connection,()=>{this.#a(),o()}),this.app=t,this.asker=r,this.plan=e,this.#s=e.open()}get back(){return this.plan.back??{label:"Front page",path:"/"}}get mayHaveCounted(){return this.#e}async begin(){this.app.activity||(this.connection.onActivity=t=>this.takeView(t),await this.send(this.#s))}startAfresh(t){return this.send({...this.#s,...t,afresh:!0})}followCard(){this.#t!==void 0&&this.#t!==this.asker.card&&this.app.route()}async request(t){var r;let e=t.type==="act";e&&(this.#o=t);let o=e?await super.request(t):(await this.asker.askAsMe(t)).refusal;return!e&&o&&((r=this.plan.deadEnds)!=null&&r.includes(o.code))&&this.app.giveWayTo(this.back.path),e&&(o===w||(o==null?void 0:o.code)==="no_activity")?(this.#e=!0,this.connection.isOpen?(await this.asker.askAsMe(this.#s)).refusal:w):o}takeView(t){if(t.is_over&&t.ending===null){this.app.go(this.back.path);return}this.#t!==this.asker.card&&(this.#t=this.asker.card,this.#l());let e=$(this.board,t.board)&&(!this.view||$(this.view.question,t.question));this.#e&&e&&(this.notice=Rt),this.#e=!1,super.takeView(t),Y(this.redraw);let{board:o,page:r,retry:n}=t;if(o&&r){let a=[{...this.#s,card:this.#t},this.#o];F(o.rules,r,l=>this.#r([...a,{...n,turn:l}]))}}async#r(t){let e=await this.app.play(t,this.connection);return e&&await this.begin(),e}#n(){var t;this.view&&this.app.reloadIfStale(),(t=this.view)!=null&&t.is_over||this.begin(),this.redraw()}get#i(){return`draft:${this.#s.name??this.#s.type}`}#a(){if(this.view&&this.#t===this.asker.card){let t=[this.#t,this.#s];k.remember(this.#i,{about:t,board:this.board,draft:this.draft})}}#l(){let t=k.recall(this.#i),e=$(t==null?void 0:t.about,[this.#t,this.#s]);this.board=e?t.board:null,this.draft=new _(e?t.draft:null),this.#e=this.draft.sent!==null}};function _t(s,t){let e=async o=>{var n;if(await s.startAfresh(o))return"";let r=((n=s.notice)==null?void 0:n.text)??w.message;return s.notify(null),r};return Bt(s,t,{title:t.title,button:"Start",carryOut:e})}async function Bt(s,t,e){var V,G;let o=location.pathname,r=await mt();if(r===null){s.notify({text:w.message,tone:"bad"});return}if(o!==location.pathname||document.querySelector("dialog[open]"))return;let n=new b,a=`options:${t.title}`,l=k.recall(a),h=((V=t.presets)==null?void 0:V.call(t,r))??r.presets,p=new wt({...r,presets:h},S);p.rules=(l==null?void 0:l.rules)??p.rules,p.settings={hard:(l==null?void 0:l.hard)??!1};let c=r.fields.filter(t.hasField),f=(G=t.levels)==null?void 0:G.call(t,r),d=(l==null?void 0:l.level)??t.usualLevel??(f==null?void 0:f[0].value),m="",g=!1;async function Ct(v){if(v.preventDefault(),g)return;let O={rules:p.rules,level:d,hard:p.settings.hard};g=!0,S(),m=await e.carryOut(O,new FormData(v.target)),g=!1,S(),m===""&&(k.remember(a,O),n.close())}function S(){let v=At=>{d=At,S()},O=i`
<form class="sheet-body" @submit=${Ct}>
${e.fields}
${f?gt("Level",f,d,v):u}
${p.draw(c)}
<div class="form-foot">
${m&&!g?i`<p class="bad" role="alert">${m}</p>`:u}
<button class="primary" ?data-unready=${g}>${g?"Working on it\u2026":e.button}</button>
</div>
</form>`;n.show(e.title,O)}S()}function E(s,t,e){let{view:o}=s;if(o===null){let c=i`<button @click=${()=>s.begin()}>Ask again</button>${e}`;return i`
<div class="play">
<div class="messages" role="status">${vt(s,R)}</div>
${s.notice?c:u}
</div>`}let{board:r,question:n,ending:a}=o,l=(r==null?void 0:r.rules)??R,h=!!a||!!(r!=null&&r.remarks.length)&&s.isComposing,p=n&&!(a&&n.kind==="pause");return i`
<div class="play" tabindex="-1" autofocus ?data-needs-height=${h}
?data-lit-rows=${r==null?void 0:r.highlights.length}>
${r?[Mt(s,r,(n==null?void 0:n.label)??""),ot(l)]:u}
<div class="dock" ?data-composing=${s.isComposing}>
<div class="messages" role="status" tabindex="0">
${It(s,o,l)}
${vt(s,l)}
</div>
${a!=null&&a.share?$t({text:a.share}):u}
${t.length>0?i`<div class="tools">${t.map(U)}</div>`:u}
${p?xt(s,l,n):u}
${a?zt(a):u}
</div>
</div>`}function U({label:s,press:t,word:e,isDanger:o}){return i`
<button class=${o?"danger":""} data-subject=${e??s} @click=${t}>${s}</button>`}function It(s,{board:t,question:e,said:o,ending:r},n){let a=[...(t==null?void 0:t.remarks)??[],...o],l=s.isComposing?"":e==null?void 0:e.label,h=(r==null?void 0:r.lines.map(p=>ct(n,p,()=>{})))??[];return i`
${t!=null&&t.reminder?i`<p class="strong">${y(n,t.reminder)}</p>`:u}
${a.map(p=>Et(n,p))}
${h.length>0?i`<div class="page ending">${h}</div>`:u}
${l?i`<p class="question">${y(n,l)}</p>`:u}
${e!=null&&e.status?i`<p class="muted">${y(n,e.status)}</p>`:u}`}function vt({isWorking:s,notice:t,view:e},o){return t?i`<p class="notice ${t.tone}">${y(o,t.text)}</p>`:s||!e?i`<p class="thinking muted" aria-hidden="true">Thinking…</p>`:u}function Et(s,{text:t,tone:e}){return e==="win"?i`<p class="result" data-won>${y(s,t)}</p>`:i`<p class=${{muted:"muted",good:"notice good strong",bad:"notice hint bad"}[e]??"notice hint"}>${y(s,t)}</p>`}function zt({links:s}){let[t,...e]=s.map(({label:o,path:r},n)=>i`
<a class="button ${n===0?"primary":""}" href=${r}>${o}</a>`);return i`${t}${e.length>0?i`<div class="tools">${e}</div>`:u}`}function Mt(s,t,e){let{rules:o,pending:r,highlights:n}=t,{isComposing:a,draft:l}=s,h=(f,d)=>s.edit(()=>l.toggleHeld(f,d)),p=t.is_game&&a,c=t.rows.map((f,d)=>nt(o,f,d+1,{highlights:n,onPegClick:p&&d===t.rows.length-1?h:void 0}));for(r?c.push(P(o,r,a?null:c.length+1,"")):l.sent&&t.is_game&&c.push(P(o,String(l.sent.code),c.length+1,"sending\u2026")),a&&c.push(pt(s,o,(r?t.rows:c).length+1,e));t.is_game&&!t.secret&&c.length<o.guesses;)c.push(it(o,c.length+1));return i`
<div class="board" data-measured ?data-wide=${o.pegs>rt}
?data-by-place=${o.by_place}>
${t.secret||t.caption?Ht(t):u}
${c.length>0?i`<ol class="rows" tabindex="0" aria-label="Guesses">${c}</ol>`:u}
</div>`}function Ht({rules:s,secret:t,caption:e}){return i`
<div class="secret" role="group" aria-label=${e||"the code"} data-state=${t?"revealed":"hidden"}>
${X(s,t?[...t]:Array(s.pegs).fill(Q))}
<span class="caption">${e||"the code"}</span>
</div>`}var Pt=["result"];function Wt(s,t){let e=null,o=new I(s,t,()=>{s.redraw(),e==null||e()}),r=async(c,f)=>{let d=new b,m=()=>i`<div class="sheet-body">${f(()=>d.close())}</div>`,g=()=>d.show(c,m());e=g,g(),await d.closed,e=e===g?null:e},n=new A,a=()=>N(document.querySelector("#app .board > .rows"));n.add(window,"resize",a),n.add(window,"storage",()=>o.followCard()),n.add(window,"keydown",c=>{document.querySelector("dialog[open]")||B(o,c)});let l=D(a),h=D(()=>Gt(o)),p=D(c=>s.announce(c));return document.title=`${t.title} \xB7 Mastermind`,{draw:()=>Ut(o,r),settle(){let{view:c,draft:f,notice:d}=o;l(JSON.stringify([c,f,d])),h(JSON.stringify([c,d])),p(c!=null&&c.board?Jt(c.board):"")},close(){n.removeAll(),o.connection.stop(),document.querySelectorAll("dialog").forEach(c=>c.close())}}}function Ut(s,t){let{plan:e,back:o,view:r}=s,{options:n}=e,a=r==null?void 0:r.board,l=[...s.buttons.filter(p=>!Ot(p)),...Kt(s,t)],h=n&&i`<button @click=${()=>_t(s,n)}>New</button>`;return i`
<div class="room kept-activity" .style=${a?L(a.rules):""} @mousedown=${T}>
<header>
<a class="button" href=${o.path} aria-label=${o.label} title=${o.label}>
<svg class="icon" viewBox="0 0 20 20" aria-hidden="true"><path d="M18 10H3M9 4l-6 6 6 6" fill="none"/></svg>
</a>
<div class="title"><h1><bdi>${(a==null?void 0:a.title)??e.title}</bdi></h1></div>
${h??u}
${yt(()=>t("Menu",p=>Vt(s,p)))}
${C(s.connection)}
</header>
<main>${E(s,l,i`<a class="button" href=${o.path}>${o.label}</a>`)}</main>
</div>`}function Ot({word:s="",isDanger:t}){return t||Pt.includes(s)}function Kt(s,t){var a,l;let e=(a=s.view)==null?void 0:a.board;if(!e||!s.isComposing)return[];let o=e.is_game&&((l=H(e.rows))==null?void 0:l.code),r=(h,p)=>({label:h,press:()=>t(h,p)}),n=r("Cross off",h=>ft(s,e.rules,h));return o?[r("Hold pegs",h=>dt(s,e.rules,o,h)),n]:[n]}function Vt(s,t){var c,f,d;let{app:e,plan:o,view:r,back:n}=s,a=(c=r==null?void 0:r.board)==null?void 0:c.rules,l=(f=r==null?void 0:r.question)==null?void 0:f.help,h=[...a&&l?[{label:"Help",press:()=>F(a,l)}]:[],...((d=o.menu)==null?void 0:d.call(o,s))??[],{label:"Colors and shapes",press:tt},{label:"My card",press:()=>j("mine",{onChange:()=>e.route()})},...s.buttons.filter(Ot)],p=m=>()=>{t(),m.press()};return i`
<div class="choices">
${h.map(m=>U({...m,press:p(m)}))}
<a class="button" href=${n.path}>${n.label}</a>
</div>`}function Gt({view:s,notice:t}){var o;let e=document.querySelector("#app .messages");e==null||e.scrollTo({top:t||s!=null&&s.said.length?e.scrollHeight:0}),(o=document.querySelector(".choice-list .primary"))==null||o.scrollIntoView({block:"nearest"})}function Jt({rules:s,rows:t,pending:e,is_game:o}){let r=H(t);return!o||!(r!=null&&r.code)||e?"":`Guess ${t.length}: ${Z(s,[...r.code])}. ${st(r)}.`}var z=class extends x{#t;#e=[];#o;constructor(t,e,o){super(e,o),this.#t=t.slice(0,-1),this.#o=t[t.length-1],e.onActivity=r=>{this.#e.length===0&&this.takeView(r)}}begin(){this.send(this.#o)}async request(t){let e=await this.#s(t);return(e==null?void 0:e.code)==="no_activity"&&(this.#e=[...this.#t],e=await this.#s(t)),e===null&&this.#t.push(t),e}async#s(t){for(;this.#e.length>0;){let e=await this.connection.request(this.#e[0]);if(e)return e;this.#e.shift()}return this.connection.request(t)}};var K=class{#t=new b("activity");closed=this.#t.closed;#e=new A;#o="";#s="";#r;#n;constructor(t,e){this.#n=e,this.#r=new z(t,e,()=>this.redraw()),this.#e.add(window,"keydown",o=>B(this.#r,o)),this.#e.add(window,"resize",()=>this.redraw()),this.closed.then(()=>this.#e.removeAll()),this.#r.begin()}close(){this.#t.close()}redraw(){var r;let t=this.#r,{view:e}=t;if(e!=null&&e.is_over){this.close();return}t.followLink();let o=i`
<div class="room" .style=${e!=null&&e.board?L(e.board.rules):""} @mousedown=${T}>
<div>${C(this.#n)}</div>
${E(t,t.buttons)}
</div>`;this.#t.show(((r=e==null?void 0:e.board)==null?void 0:r.title)??"One moment",o),J(),this.#i(),this.#a()}#i(){let{view:t,draft:e}=this.#r,o=document.querySelector("dialog.activity .rows"),r=JSON.stringify([t,e,o==null?void 0:o.clientHeight]);r!==this.#o&&(this.#o=r,N(o))}#a(){let t=document.querySelector("dialog.activity .link-trouble"),e=(t==null?void 0:t.textContent)??"";e!==this.#s&&(this.#s=e,t==null||t.scrollIntoView({block:"nearest"}))}};var ps={learn:{title:"Learn",open:()=>({type:"open_activity",name:"learn"})},puzzle:{title:"Puzzles",open:()=>({type:"open_activity",name:"puzzle"}),options:{title:"New puzzle",hasField:({part:s,key:t})=>s==="rules"&&t!=="guesses"}},train:{title:"Training",open:()=>({type:"open_activity",name:"train"})},assist:{title:"At a real board",open:()=>({type:"open_activity",name:"assist"}),options:{title:"New board",hasField:({scope:s})=>s==="game"}},maker:{title:"You score",open:()=>({type:"open_activity",name:"maker"}),options:{title:"New code",hasField:({scope:s})=>s==="game",levels:s=>s.levels,usualLevel:"best"}},daily:{title:"Today's code",open:()=>({type:"open_activity",name:"daily",get day(){return bt()}})}};function hs(s,t){return{title:"A challenge",open:()=>({type:"open_task",challenge:s,task:t}),back:{label:"The challenge",path:`/c/${s}`},deadEnds:["not_a_player","unknown_challenge","challenge_expired"]}}export{K as ActivitySheet,ps as SCREENS,Wt as openActivity,hs as taskPlan};
