import{a as S,b as R}from"./chunk-DJMY5CYU.js";import"./chunk-GSOOPVM3.js";import"./chunk-OEZGFXEU.js";import{a as N,b as E}from"./chunk-EP4KVU6C.js";import{b as _,f as p,h as C,k as P}from"./chunk-H4JX5TAR.js";import{Q as b,S as g,W as k,Xa as v,da as w,e as i,g as d,l as o,p as f}from"./chunk-YTMG2MSN.js";var y=5e3,H=250,x={label:o.tr("Challenges"),path:"/challenge"},M=["unknown_challenge","challenge_expired","not_a_player","bad_input","bad_message"];function at(e,t){let s=new P(e,()=>({type:"show_challenge",challenge:t,task:s.chosenNumber("task")}),{changesOften:!0,givesCard:!0,afterCardChange:location.pathname}),r={results:s,isUnveiled:!1,mistake:""},a=_(s,{up:x,title:n=>(n==null?void 0:n.title)??o.tr("A challenge"),draw:n=>i`<div class="challenge stack">${L(r,n)}</div>`,wayOn:({code:n})=>M.includes(n)?D():null}),c=()=>{var h;let n=(h=s.reply)==null?void 0:h.results,m=s.refusal!==null&&!M.includes(s.refusal.code);(n||m)&&document.visibilityState==="visible"&&s.refreshQuietly(),l=setTimeout(c,y+H*((n==null?void 0:n.round.boards.length)??0))},l=setTimeout(c,y);return{...a,close:()=>{clearTimeout(l),a.close()}}}function D(){return i`
<div class="buttons">
<a class="button primary" href="/daily">${o.tr("Play today's code")}</a>
<a class="button" href="/">${o.tr("Choose another game")}</a>
</div>`}function L(e,t){var u;let{results:s}=e;if(t.part==="visitor")return[U(e,t),T(s,t)];let{card:r}=s.asker,a=()=>{s.app.giveWayTo(x.path),s.app.announce(t.part==="sender"?o.tr("It was deleted."):o.tr("You have left it."))},c=(u=t.results)!=null&&u.standings.rows.length?S(t.results.standings):null;e.hadPlayers??=c!==null;let l=[j(s,t),c];if(t.part==="sender"&&t.is_open){let n=i`<div class="stack">${l}</div>`;l=e.hadPlayers?[n,O(t)]:[O(t),n]}return i`
<div class="halves">${l}</div>
${t.results?W(e,t,t.results):d}
${r&&t.results?b(r,()=>s.showCard("mine")):d}
${T(s,t)}
${C(s,t.buttons,a)}`}function U(e,{challenge:t,invitation:s,tasks:r,notes:a}){let{app:c,asker:l}=e.results;return i`
<form class="card invited" @submit=${async n=>{n.preventDefault();let m=E(n),h=f.recall("name")??"";if(h&&h.toLowerCase()!==m.trim().toLowerCase()&&e.doubted!==m){e.doubted=m,e.mistake=o.tr(`This device has {name}'s card, which gets one attempt. If you are someone else, tap "Not me" first. If not, tap Play again.`,{name:h}),c.redraw();return}let{refusal:$}=await l.ask({type:"join_challenge",challenge:t,name:m},l.card??"");e.mistake=($==null?void 0:$.message)??"",$?(c.redraw(),e.results.refreshQuietly()):e.results.isClosed||(f.remember("name",m),c.go(`/c/${t}/1`))}}>
<p aria-hidden="true">${k()}</p>
<p class="strong">${s}</p>
<ul class="muted">${r.map(({title:n})=>i`<li>${n}</li>`)}</ul>
${N()}
${e.mistake?i`<p class="bad" role="alert">${e.mistake}</p>`:d}
<button class="primary">${o.trc("a button","Play")}</button>
<div class="notes">${a.map(p)}</div>
</form>`}function O({challenge:e,link:t,qr:s,invitation:r}){let a=t??`${location.origin}/c/${e}`;return i`
<section class="card invitation" aria-labelledby="link-title">
<h2 id="link-title">${o.tr("Send this link to your friends")}</h2>
<p class="address">${a.slice(0,-e.length)}<wbr>${e}</p>
${v({text:r,url:a})}
${g(s,o.tr("QR code for {address}",{address:a}))}
<p class="help">${o.tr("A friend who is beside you can scan it with a phone's camera.")}</p>
</section>`}function j(e,t){let s=t.tasks[Math.min(e.chosenNumber("task"),t.tasks.length)-1].blank,r=`/challenge?like=${encodeURIComponent(JSON.stringify(s))}`,a=t.is_open?d:D();return t.can_send_back&&(a=i`<a class="button primary" href=${r}>${o.tr("Send one back")}</a>`),i`
<section class="card" aria-label=${o.tr("What to do")}>
<ol class="tasks">${t.tasks.map(c=>Q(e,t,c))}</ol>
${a}
<div class="notes">${t.notes.map(p)}</div>
</section>`}function Q(e,{challenge:t,tasks:s},r){let{number:a,title:c,status:l,button:u}=r,n=s.length>1,m=r===s.find(F=>!F.is_finished),h=n?i`<span class="unseen">, ${o.tr("task {number}",{number:a})}</span>`:d,$=i`
<a class="button ${m?"primary":""}" href="/c/${t}/${a}">${u}${h}</a>`,I=()=>{e.choose({task:String(a)}),e.refresh()},A=i`
<button aria-pressed=${a===e.chosenNumber("task")} @click=${I}>
${o.tr("Results")}${h}
</button>`;return i`
<li>
<p><strong>${n?`${a}. ${c}`:c}</strong><span class="help">${l}</span></p>
${u?$:d}
${n&&r.has_results?A:d}
</li>`}function W(e,{part:t,is_open:s},{round:r,puzzle:a}){let{results:c,isUnveiled:l}=e,u=R(c,a?{...r,boards:[a,...r.boards]}:r);return t!=="sender"||!s?u:i`
<button aria-expanded=${l} @click=${()=>{e.isUnveiled=!l,c.app.redraw()}}>${Y(l,r.boards.length>0)}</button>
${l?u:d}`}function Y(e,t){return t?e?o.tr("Hide the code and the boards"):o.tr("Show the code and the boards"):e?o.tr("Hide the code"):o.tr("Show the code")}function T(e,t){let s=t.name||f.recall("name"),r=i`
<p class="who">
<span class="muted">${o.tr("Played before, on another device?")}</span>
<button class="small" @click=${()=>e.showCard("type")}>${o.tr("I have a card")}</button>
</p>`,a=i`
<p class="who">
<span class="muted">${w(o.tr("This device knows you as {name}."),s)}</span>
<button class="small" @click=${()=>e.showCard("forget")}>${o.tr("Not me")}</button>
</p>`;return i`${s?a:d}${t.part==="visitor"?r:d}`}export{at as openChallenge};
